import { byteSize, counted, grouped } from "../../format.js";
import type { Task } from "../../jobs/history.js";
import { lengthOf } from "../../jobs/time.js";
import { topOf } from "../../statistics.js";
import { code, html, type Markup } from "../html.js";
import { type Place, stepFor, titleOf } from "../names.js";
import { BYTES_SPILLED, SPILLS, total, WORK } from "../task-metrics.js";
import type { Finding } from "./finding.js";
import { share, theKey, topKeyOf } from "./keys.js";

/** Over what a task counted, since partitions differ and a count is not exact. */
const MARGIN = 1.25;
const MAX_ADVISED_PARTITIONS = 10_000;
/** Of a task that spills, about so much goes to writing and reading its spills. */
const SPILLING_SHARE = 0.5;

/** A power of two, written as the flag takes it. */
function sizeFor(bytes: number): string {
  const megabytes = 2 ** Math.max(0, Math.ceil(Math.log2(bytes / 2 ** 20)));
  return megabytes < 1024 ? `${megabytes}m` : `${megabytes / 1024}g`;
}

function remedy({ stage }: Place, task: Task): Markup | undefined {
  const memory = task.observed?.memory;
  if (!memory) return undefined;
  const { budget, needed } = memory;
  // What else the process holds may have forced a spill that the count alone would not.
  const wanted = Math.max(2 * budget, MARGIN * needed);
  const size = sizeFor(wanted);
  const raise = html`Each executor's budget is ${byteSize(budget)}. Try ${code(`--executor-memory ${size}`)}, or
    ${code(`executorMemory: "${size}"`)} if the program sets that.`;
  const key = topKeyOf(task);
  const step = stepFor(stage, key?.operator);
  if (key && (MARGIN * needed * key.top.records) / key.seen > budget) {
    return html`${raise} More partitions will not help. ${theKey(key.top.text)} has about ${share(key.top.records, key.seen)} of partition
      ${task.partition}, and one key cannot be divided.`;
  }
  const partitions = stage.numPartitions * Math.ceil((MARGIN * wanted) / budget);
  if (!step?.shuffle || step.shuffle.partitioner === "custom" || partitions > MAX_ADVISED_PARTITIONS)
    return raise;
  return html`${raise} Without more memory, give ${code(step.label)} ${grouped(partitions)} partitions in place of ${grouped(stage.numPartitions)}.`;
}

export function spillOf(place: Place, attempts: readonly Task[]): Finding | undefined {
  const spilling = attempts.filter((task) => SPILLS.of(task) > 0);
  const largest = topOf(spilling, ({ observed }) => observed?.memory?.needed ?? 0);
  if (!largest) return undefined;
  const where =
    spilling.length === 1 ? `Partition ${largest.partition}` : counted(spilling.length, "partition");
  const cause = html`${where} did not fit in memory, and wrote ${byteSize(total(spilling, BYTES_SPILLED))} to disk in
    ${counted(total(spilling, SPILLS), "spill")}.`;
  const stakeMs = SPILLING_SHARE * Math.min(lengthOf(place.stage), total(spilling, WORK));
  return {
    kind: "Spill",
    subject: titleOf(place.stage).join(),
    cause,
    advice: remedy(place, largest),
    stakeMs,
    place,
  };
}
