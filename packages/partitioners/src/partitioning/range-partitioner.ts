import { permanent } from "../../../../common/errors.js";
import { show } from "../arguments.js";
import { compareKeys, type Ordering } from "../keys/compare.js";
import { Reservoir } from "../sampling/reservoir.js";
import { bernoulliSampler } from "../sampling/samplers.js";
import { type Partitioner, placesKeysLike } from "./partitioner.js";
import { type KeySampler, RangeSampling } from "./range-sampling.js";

/** The order of a range partitioner's partitions. */
export interface RangeOrder<K> {
  /** Whether partition 0 holds the smallest keys. @defaultValue true */
  readonly ascending?: boolean;
  /** @defaultValue `compareKeys` */
  readonly compare?: Ordering<K>;
}

/** How to choose bounds from a sample. */
export interface RangeOptions<K> extends RangeOrder<K> {
  /** The most partitions to make. There are fewer if the sample has too few distinct keys, and always one. */
  readonly numPartitions: number;
  /** The id of the RDD in Spark, from which the sampling is seeded. @defaultValue 0 */
  readonly rddId?: number;
}

/** Places keys in consecutive ranges, as Spark's `RangePartitioner` does for `sortByKey`. */
export class RangePartitioner<K = unknown> implements Partitioner<K> {
  /** The largest key of each range but the last, in ascending order whatever `ascending` is. */
  readonly bounds: readonly K[];
  readonly ascending: boolean;
  /** `undefined` for the default ordering, `compareKeys`. */
  readonly compare: Ordering<K> | undefined;
  readonly numPartitions: number;

  /** @param bounds Distinct keys in ascending order. They make `bounds.length + 1` partitions. */
  constructor(bounds: readonly K[], { ascending = true, compare }: RangeOrder<K> = {}) {
    checkAscending(bounds, compare ?? compareKeys);
    this.bounds = [...bounds];
    this.ascending = ascending;
    this.compare = compare === compareKeys ? undefined : compare;
    this.numPartitions = bounds.length + 1;
  }

  /** Chooses the bounds that Spark would, given the keys of each input partition. */
  static fromPartitions<K>(
    partitions: readonly (readonly K[])[],
    options: RangeOptions<K>,
  ): RangePartitioner<K> {
    for (const [i, keys] of partitions.entries()) {
      if (!Array.isArray(keys))
        throw permanent(new TypeError(`partition ${i} must be an array of keys, but got ${show(keys)}`));
    }
    const sampling = new RangeSampling<K>(options.numPartitions, partitions.length, options.rddId ?? 0);
    const sketches = sampling.sketchRequests().map(({ partition, size, seed }) => {
      const reservoir = new Reservoir<K>(size, seed);
      for (const key of partitions[partition]) reservoir.add(key);
      return reservoir;
    });
    const resamples = sampling
      .resampleRequests(sketches)
      .map(({ partition, fraction, seed }) => partitions[partition].filter(bernoulliSampler(fraction, seed)));
    return new RangePartitioner(
      sampling.bounds(sketches, resamples, options.compare ?? compareKeys),
      options,
    );
  }

  /** `fromPartitions` for keys held elsewhere. The sampler is never called with an empty list of requests. */
  static async fromSampler<K>(
    options: RangeOptions<K> & { readonly numInputPartitions: number },
    sampler: KeySampler<K>,
  ): Promise<RangePartitioner<K>> {
    const sampling = new RangeSampling<K>(
      options.numPartitions,
      options.numInputPartitions,
      options.rddId ?? 0,
    );
    const sketches = await ask(sampling.sketchRequests(), (requests) => sampler.sketch(requests));
    const resamples = await ask(sampling.resampleRequests(sketches), (requests) =>
      sampler.resample(requests),
    );
    return new RangePartitioner(
      sampling.bounds(sketches, resamples, options.compare ?? compareKeys),
      options,
    );
  }

  /** The partition whose range holds the key. A key equal to a bound goes with the smaller keys. */
  getPartition(key: K): number {
    const bounds = this.bounds;
    const compare = this.compare ?? compareKeys;
    let low = 0;
    let high = bounds.length;
    while (low < high) {
      const middle = (low + high) >>> 1;
      if (compare(key, bounds[middle]) > 0) low = middle + 1;
      else high = middle;
    }
    return this.ascending ? low : bounds.length - low;
  }

  /** Whether `other` is a range partitioner with the same bounds, direction and `compare` function. */
  equals(other: unknown): boolean {
    if (other === this) return true;
    const type = RangePartitioner<K>;
    if (!placesKeysLike(this, type) || !placesKeysLike(other, type)) return false;
    const compare = this.compare ?? compareKeys;
    return (
      other.ascending === this.ascending &&
      other.compare === this.compare &&
      other.bounds.length === this.bounds.length &&
      this.bounds.every((bound, i) => compare(bound, other.bounds[i]) === 0)
    );
  }
}

function checkAscending<K>(bounds: readonly K[], compare: Ordering<K>): void {
  if (!Array.isArray(bounds)) {
    throw permanent(
      new TypeError(
        `bounds must be an array of keys, but got ${show(bounds)}; RangePartitioner.fromPartitions chooses them`,
      ),
    );
  }
  for (let i = 1; i < bounds.length; i++) {
    if (compare(bounds[i], bounds[i - 1]) > 0) continue;
    throw permanent(
      new RangeError(
        `bounds must be distinct and ascending, but ${show(bounds[i])} at index ${i} follows ${show(bounds[i - 1])}`,
      ),
    );
  }
}

async function ask<Request, Answer>(
  requests: Request[],
  serve: (requests: Request[]) => Promise<readonly Answer[]>,
): Promise<readonly Answer[]> {
  const answers = requests.length === 0 ? [] : await serve(requests);
  if (answers.length === requests.length) return answers;
  throw permanent(
    new RangeError(`a sampler must answer each request, but gave ${answers.length} for ${requests.length}`),
  );
}
