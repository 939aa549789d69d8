// What to change when a stage's partitions are uneven. A test follows each piece of advice.

import type { Key, PartitionFiles, Step } from "../../../../../../common/watching.js";
import { counted, grouped } from "../../format.js";
import type { Stage } from "../../jobs/history.js";
import { code, html, type Markup } from "../html.js";
import { isJoin, type Place, stepsOf } from "../names.js";
import { attemptsOf, BYTES_WRITTEN, hasSucceeded, RECORDS_WRITTEN, total } from "../task-metrics.js";

/** Encoded. */
const MAX_BROADCAST_BYTES = 32 * 2 ** 20;
const SMALL_SIDE_RATIO = 4;

/** The records of a join's side that is small enough to broadcast. */
function smallSideOf({ stage, history }: Place): number | undefined {
  const sides = history.parentsOf(stage).map((parent) => attemptsOf(parent).filter(hasSucceeded));
  if (sides.length !== 2) return undefined;
  const [small, large] = sides.sort((a, b) => total(a, BYTES_WRITTEN) - total(b, BYTES_WRITTEN));
  const limit = Math.min(MAX_BROADCAST_BYTES, total(large, BYTES_WRITTEN) / SMALL_SIDE_RATIO);
  return total(small, BYTES_WRITTEN) <= limit ? total(small, RECORDS_WRITTEN) : undefined;
}

function forJoin(place: Place, { operator }: Step, { isObject }: Key): Markup {
  const small = smallSideOf(place);
  if (small !== undefined) {
    return html`The smaller side has only ${counted(small, "record")}, so join without a shuffle. Make a table with
      ${code("sc.broadcast(await small.groupByKey().collectAsMap())")}, and look each key up in a ${code("flatMap")} over the large side.
      ${isObject && html`A ${code("Map")} finds no array or object by its value, so first turn the keys of both sides into text, as with ${code("JSON.stringify")}.`}
      ${operator.includes("Outer") && "If the join keeps the small side's unmatched records, add those apart."}`;
  }
  return html`If it stands for “unknown”, ${code("filter")} it out of both sides first. Otherwise join the other keys as now, and
    add this one with ${code("union")}: broadcast its few records on one side, and ${code("flatMap")} over its many on the other.`;
}

export function forHotKey(place: Place, step: Step, key: Key): Markup {
  if (isJoin(step)) return forJoin(place, step, key);
  if (step.shuffle?.partitioner === "range") {
    return html`Equal keys cannot be divided, so break their ties with a field that varies, as in
      ${code("sortBy((r) => [r.key, r.id])")}.`;
  }
  if (/group/i.test(step.operator)) {
    return html`Combine its values before the shuffle, with ${code("reduceByKey")} or ${code("aggregateByKey")}. If the key stands
      for “unknown”, ${code("filter")} it out first.`;
  }
  return html`All the records of a key go to one partition. Add a field that varies to the key, as in ${code("[key, id % 16]")}, or
    ${code("filter")} it out if it stands for “unknown”.`;
}

export const FOR_JOIN_OUTPUT = html`If it stands for “unknown”, ${code("filter")} it out before the join. Otherwise leave one side a
  single record for each key, with ${code("reduceByKey")}, or join on more fields, as in ${code("[key, day]")}.`;

function primeAbove(n: number): number {
  const isPrime = (m: number): boolean => {
    for (let divisor = 2; divisor * divisor <= m; divisor++) if (m % divisor === 0) return false;
    return true;
  };
  let prime = Math.max(3, n + 1);
  while (!isPrime(prime)) prime++;
  return prime;
}

/** Many keys share a partition, and none of them is most of it. */
export function forCrowdedPartition({ numPartitions }: Stage, { label, shuffle }: Step): Markup {
  if (shuffle?.partitioner === "custom")
    return html`Have the partitioner of ${code(label)} place keys evenly, or give a number of partitions in its place.`;
  if (shuffle?.partitioner === "range")
    return html`The ranges of ${code(label)} do not fit these keys. Use ${code("sortByKey")} on this RDD, which samples its own.`;
  return html`Their hashes fall in a pattern. Give ${code(label)} a prime number of partitions, such as ${grouped(primeAbove(numPartitions))}.`;
}

/** For a stage that reads no shuffle, and would be even in about `wanted` partitions. */
export function forInput(stage: Stage, files: PartitionFiles | undefined, wanted: number): Markup {
  const steps = stepsOf(stage);
  const coalesce = steps.find(({ operator }) => operator === "coalesce");
  if (coalesce)
    return html`Use ${code("repartition")} in place of ${code(coalesce.label)}, which also merges the tasks before it.`;
  const cached = steps.find(({ isCached }) => isCached);
  if (cached)
    return html`Call ${code(`repartition(${wanted})`)} on ${code(cached.label)} before it is cached.`;
  if (files?.isUnsplittable)
    return html`A file with this compression cannot be split. Store it as several files, or uncompressed, or as bzip2.`;
  const source = code(steps[0]?.label ?? "the source");
  if (!files) return html`Cut ${source} into about ${counted(wanted, "partition")} of a like size.`;
  return html`Give ${source} ${code(`minPartitions: ${wanted}`)}. If the partitions stay as they are, ${code("rdd splits")} says why.`;
}

/** Such as “, which reads `a.gz`,”. */
export function reading(files: PartitionFiles | undefined): Markup | undefined {
  return (
    files &&
    html`, which reads ${code(files.largest)}${files.count > 1 && ` and ${counted(files.count - 1, "more file")}`},`
  );
}
