import { type Ordering, RangePartitioner, type Sketch } from "@rdd-ts/partitioners";
import { copyValue } from "../../codec/index.js";
import { type Call, call, type Origin, originOf, shipOrdering, shipPerRecord } from "../../rdd/compute.js";
import { type Partitioning, placed, rangePlacement } from "../../rdd/partitioner.js";
import { checkArgument, checkFlag, checkPartitionCount } from "../arguments.js";
import type { Run } from "../driver/driver.js";
import { gather, prepareJob, ResultReader } from "../driver/jobs.js";
import { type Layout, type Lineage, layoutOf, narrow, partitionsOf } from "../lineage/lazy-rdd.js";
import { resolve } from "../lineage/resolve.js";
import { byKey } from "./combining.js";
import { derive } from "./derive.js";

export interface SortSpec {
  readonly ascending: boolean | undefined;
  readonly numPartitions: number | undefined;
  readonly compare: Ordering<never> | undefined;
}

/** Chooses range bounds as Spark does, by one job that samples each partition and perhaps a second for large ones. */
function sampleBounds(
  run: Run,
  pairs: Lineage | Layout,
  spec: SortSpec,
  rddId: number,
): Promise<RangePartitioner<never>> {
  const { origin } = run;
  const keys = narrow(pairs, call(origin, "keys", {}));
  const sampling = (each: Call, requests: readonly { partition: number }[]): [Layout, number[]] => {
    const byPartition = new Map(requests.map((request) => [request.partition, request]));
    return [narrow(keys, each, { data: (partition) => byPartition.get(partition) }), [...byPartition.keys()]];
  };
  const numInputPartitions = partitionsOf(pairs);
  return RangePartitioner.fromSampler<never>(
    { ...spec, numPartitions: spec.numPartitions ?? numInputPartitions, numInputPartitions, rddId },
    {
      sketch: (requests) => gather<Sketch<never>>(run, ...sampling(call(origin, "sketch", {}), requests)),
      async resample(requests): Promise<never[][]> {
        const [layout, partitions] = sampling(call(origin, "sample", { withReplacement: false }), requests);
        const { blocks } = await prepareJob(run, layout)(partitions);
        return blocks.map((each) => new ResultReader().read<never>(each));
      },
    },
  );
}

/** Sorts by key, or by `keyBy`'s key and then drops it. */
function sorted(origin: Origin, parent: Lineage, spec: SortSpec, keyBy?: Call): Lineage {
  const { ascending = true } = spec;
  checkFlag(origin.operator, "ascending", ascending);
  checkPartitionCount(origin.operator, spec.numPartitions);
  const compare = shipOrdering(origin, spec.compare);
  // The id that Spark's pair RDD would have if it were the latest, which is what seeds the sampling.
  const rddId = parent.driver.nextRddId - (keyBy ? 0 : 1);
  const define = async (run: Run): Promise<Layout> => {
    // A checkpoint that is due comes first, so that the sample is of the records that are then sorted.
    await resolve(run, parent);
    const pairs = keyBy ? narrow(parent, keyBy) : parent;
    const samplingOrigin = { ...origin, label: `${origin.label} (sampling)` };
    const placement = rangePlacement(
      await sampleBounds({ ...run, origin: samplingOrigin }, pairs, spec, rddId),
      compare,
    );
    const layout = narrow(placed(origin, pairs, placement), call(origin, "sort", { ascending, compare }), {
      placement,
    });
    return keyBy ? narrow(layout, call(origin, "values", {})) : layout;
  };
  return derive(origin, [parent], define, keyBy ? 5 : 3);
}

export function sortByKey(parent: Lineage, spec: SortSpec): Lineage {
  return sorted(originOf("sortByKey"), parent, spec);
}

export function sortBy(parent: Lineage, f: (record: never) => unknown, spec: SortSpec): Lineage {
  const origin = originOf("sortBy");
  return sorted(origin, parent, spec, call(origin, "keyBy", { f: shipPerRecord(origin, f) }));
}

export function repartitionAndSortWithinPartitions(
  parent: Lineage,
  partitioning: Partitioning<never>,
  compare: Ordering<never> | undefined,
): Lineage {
  const origin = originOf("repartitionAndSortWithinPartitions");
  checkArgument(
    partitioning !== undefined,
    origin.operator,
    "its argument",
    "a number or a partitioner",
    partitioning,
  );
  const sort = call(origin, "sort", { ascending: true, compare: shipOrdering(origin, compare) });
  return byKey(origin, [parent], partitioning, (placement) =>
    narrow(placed(origin, parent, placement), sort, { placement }),
  );
}

export function filterByRange(
  parent: Lineage,
  lower: unknown,
  upper: unknown,
  compare: Ordering<never> | undefined,
): Lineage {
  const origin = originOf("filterByRange");
  const range = copyValue({ lower: lower as never, upper: upper as never });
  const filter = call(origin, "filterByRange", { ...range, compare: shipOrdering(origin, compare) });
  const define = (): Layout => {
    const { placement } = layoutOf(parent);
    const partitioner = placement?.partitioner;
    const canPrune = partitioner instanceof RangePartitioner && partitioner.compare === compare;
    if (!canPrune) return narrow(parent, filter, { placement });
    const ends = [partitioner.getPartition(range.lower), partitioner.getPartition(range.upper)];
    const first = Math.min(...ends);
    const numPartitions = Math.max(...ends) - first + 1;
    return {
      numPartitions,
      sources: [parent],
      inputs: (partition) => [[0, first + partition]],
      call: filter,
    };
  };
  return derive(origin, [parent], define);
}
