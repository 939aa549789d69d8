import type { CsvWriterOptions, ParquetWriterOptions, SkippedRecord } from "@rdd-ts/input-format/internal";
import type { Ordering, Partitioner, Seed } from "@rdd-ts/partitioners";
import type { StorageLevel } from "@rdd-ts/scheduler/internal";
import { FileScanRDD } from "../rdd/file-scan-rdd.js";
import { type Action, rddNames } from "../rdd/operators.js";
import { partitionerAsShipped } from "../rdd/partitioner.js";
import type { RDDNode } from "../rdd/rdd-node.js";
import { UNSHIPPABLE } from "../runtime/shared-variable-handles.js";
import {
  type ApproximateCounts,
  type Approximation,
  approximate,
  approximateCounts,
} from "./actions/approximate.js";
import * as byKey from "./actions/by-key.js";
import * as collecting from "./actions/collecting.js";
import * as effects from "./actions/effects.js";
import * as folding from "./actions/folding.js";
import * as numeric from "./actions/numeric.js";
import type { SaveOptions } from "./actions/save-options.js";
import { save } from "./actions/saving.js";
import { checkArgument } from "./arguments.js";
import type { SparkContext } from "./context.js";
import type { Run } from "./driver/driver.js";
import { debugString, parentsOf } from "./lineage/debug-string.js";
import { explanation } from "./lineage/explanation.js";
import type { LazyRDD } from "./lineage/lazy-rdd.js";
import { locationsOf } from "./lineage/locations.js";
import { resolve } from "./lineage/resolve.js";
import * as checkpointing from "./operators/checkpointing.js";
import * as combining from "./operators/combining.js";
import * as elementwise from "./operators/elementwise.js";
import { sampleByKeyExact } from "./operators/exact-sampling.js";
import { skippedRecords } from "./operators/file-sources.js";
import * as joins from "./operators/joins.js";
import { type AsyncMapper, type MapAsyncOptions, mapAsync } from "./operators/map-async.js";
import * as partitions from "./operators/partitions.js";
import * as persistence from "./operators/persistence.js";
import * as sampling from "./operators/sampling.js";
import * as sets from "./operators/sets.js";
import { shuffle } from "./operators/shuffling.js";
import * as sorting from "./operators/sorting.js";
import type { Partitioning } from "./partitioning.js";
import type { ActionOptions, EmptyList, Filled, Known, Merged, Pair, Records, Value, Zero } from "./types.js";

/** One partition of an RDD. */
export interface Partition {
  readonly index: number;
  /** The bytes that it reads, if the RDD comes straight from the splits of files. */
  readonly split?: { readonly path: string; readonly start: number; readonly length: number };
}

/** An RDD that another is computed from. */
export interface Dependency {
  readonly rdd: RDD<unknown>;
  /** Whether its records cross a shuffle on their way, or are read in the same task. */
  readonly type: "narrow" | "shuffle";
}

type PairRDD<K, V> = RDD<Pair<K, V>>;
type RecordOf<R> = R extends RDD<infer T> ? T : never;
type GroupOf<R> = R extends PairRDD<unknown, infer V> ? V[] : never;

/** For this package alone: between the typed front and the untyped graph behind it. */
export let wrap: <T>(node: LazyRDD) => RDD<T>;
export let unwrap: (operator: string, rdd: RDD<unknown>) => LazyRDD;

/**
 * An immutable collection of records, divided into partitions. Transformations are lazy and return a new RDD; actions
 * run a job and return a promise. A function is sent to the executors with the values it captures, as they are when it
 * is passed in. Keys compare by value.
 */
export class RDD<out T> {
  readonly #node: LazyRDD;

  private constructor(node: LazyRDD) {
    this.#node = node;
  }

  static {
    wrap = <T>(node: LazyRDD): RDD<T> => {
      node.front ??= new RDD(node);
      return node.front as RDD<T>;
    };
    unwrap = (operator, rdd) => {
      checkArgument(rdd instanceof RDD, operator, "its input", "an RDD", rdd);
      return rdd.#node;
    };
    Object.defineProperty(RDD.prototype, UNSHIPPABLE, {
      value:
        "An RDD cannot be used inside a task. Join the two RDDs, or collect this one first and capture the result.",
    });
  }

  // Transformations of records

  /** Replaces each record by `f`'s result. */
  map<U extends Value>(f: (record: T) => U): RDD<U> {
    return wrap(elementwise.perRecord(this.#node, "map", f));
  }

  /** Replaces each record by what `f` resolves to, with several calls in flight. Order is kept unless told. */
  mapAsync<U extends Value>(f: AsyncMapper<T, U>, options?: MapAsyncOptions): RDD<U> {
    return wrap(mapAsync(this.#node, f, options));
  }

  /** Replaces each record by the items of the array or iterable that `f` returns. */
  flatMap<U extends Value>(f: (record: T) => Iterable<U>): RDD<U> {
    return wrap(elementwise.perRecord(this.#node, "flatMap", f));
  }

  /** Keeps the records for which `f` is truthy. */
  filter<U extends T>(f: (record: T) => record is U): RDD<U>;
  filter(f: (record: T) => unknown): RDD<T>;
  filter(f: (record: T) => unknown): RDD<T> {
    return wrap(elementwise.perRecord(this.#node, "filter", f));
  }

  /** Makes each record the value of a pair whose key is `f`'s result. */
  keyBy<K extends Value>(f: (record: T) => K): RDD<[K, T]> {
    return wrap(elementwise.perRecord(this.#node, "keyBy", f));
  }

  /** Pairs each record with its position. The first action counts the partitions in an extra job. */
  zipWithIndex(): RDD<[T, number]> {
    return wrap(elementwise.zipWithIndex(this.#node));
  }

  /** Pairs each record with a unique number, without an extra job. The numbers have gaps. */
  zipWithUniqueId(): RDD<[T, number]> {
    return wrap(elementwise.zipWithUniqueId(this.#node));
  }

  /** For a file source with `badRecords: "skip"`, the records that it leaves out. It reads the files again. */
  skippedRecords(): RDD<SkippedRecord> {
    return wrap(skippedRecords(this.#node));
  }

  // Transformations of partitions

  /**
   * Replaces each partition by the records that `f` gives. `f` may be async or a generator; its iterator streams, and
   * can be read once. Pass `preservesPartitioning` if `f` leaves keys as they are.
   */
  mapPartitions<U extends Value>(
    f: (records: IterableIterator<T>) => Records<U>,
    preservesPartitioning?: boolean,
  ): RDD<U> {
    return wrap(elementwise.mapPartitions(this.#node, false, f, preservesPartitioning));
  }

  /** {@link mapPartitions}, with the partition's number. */
  mapPartitionsWithIndex<U extends Value>(
    f: (index: number, records: IterableIterator<T>) => Records<U>,
    preservesPartitioning?: boolean,
  ): RDD<U> {
    return wrap(elementwise.mapPartitions(this.#node, true, f, preservesPartitioning));
  }

  /** Makes each partition one array. */
  glom(): RDD<T[]> {
    return wrap(elementwise.reshape(this.#node, "glom"));
  }

  /** Gathers neighbouring records into arrays of `size`. The last of each partition may be shorter. */
  batch(size: number): RDD<T[]> {
    return wrap(elementwise.batch(this.#node, size));
  }

  /** Runs a program per partition, without a shell: records go to it as lines, and the lines it prints are the result. */
  pipe(command: string | readonly string[], options?: elementwise.PipeOptions): RDD<string> {
    return wrap(elementwise.pipe(this.#node, command, options));
  }

  /** Merges neighbouring partitions. With `shuffle`, it is {@link repartition} and can also make more. */
  coalesce(numPartitions: number, shuffle?: boolean): RDD<T> {
    return wrap(partitions.coalesce(this.#node, "coalesce", numPartitions, shuffle));
  }

  /** Deals the records evenly into `numPartitions`, through a shuffle. */
  repartition(numPartitions: number): RDD<T> {
    return wrap(partitions.coalesce(this.#node, "repartition", numPartitions, true));
  }

  // Transformations of several RDDs

  /** The records of both, with duplicates. */
  union<U = T>(other: RDD<U>): RDD<T | U> {
    return wrap(partitions.union("union", [this.#node, unwrap("union", other)]));
  }

  /** Scala's `++`: the same as {@link union}. */
  concat<U = T>(other: RDD<U>): RDD<T | U> {
    return wrap(partitions.union("concat", [this.#node, unwrap("concat", other)]));
  }

  /** The records that are in both, once each. */
  intersection(other: RDD<T>, partitioning?: Partitioning<T>): RDD<T> {
    return wrap(sets.intersection(this.#node, unwrap("intersection", other), partitioning));
  }

  /** The records that are not in `other`, with duplicates. */
  subtract(other: RDD<T>, partitioning?: Partitioning<T>): RDD<T> {
    return wrap(sets.subtract(this.#node, unwrap("subtract", other), partitioning));
  }

  /** Every record of this RDD paired with every record of `other`. */
  cartesian<U>(other: RDD<U>): RDD<[T, U]> {
    return wrap(partitions.cartesian(this.#node, unwrap("cartesian", other)));
  }

  /** Pairs records by position. Both need the same number of partitions, and of records in each. */
  zip<U>(other: RDD<U>): RDD<[T, U]> {
    return wrap(partitions.zip(this.#node, unwrap("zip", other)));
  }

  /** {@link mapPartitions} over the matching partitions of several RDDs. */
  zipPartitions<U, R extends Value>(
    other: RDD<U>,
    f: (records: IterableIterator<T>, others: IterableIterator<U>) => Records<R>,
    preservesPartitioning?: boolean,
  ): RDD<R>;
  zipPartitions<const Others extends readonly RDD<unknown>[], R extends Value>(
    others: Others,
    f: (
      records: IterableIterator<T>,
      ...others: { [I in keyof Others]: IterableIterator<RecordOf<Others[I]>> }
    ) => Records<R>,
    preservesPartitioning?: boolean,
  ): RDD<R>;
  zipPartitions(
    others: RDD<unknown> | readonly RDD<unknown>[],
    f: (...records: never[]) => unknown,
    preservesPartitioning?: boolean,
  ): RDD<unknown> {
    return wrap(partitions.zipPartitions(this.#with("zipPartitions", others), f, preservesPartitioning));
  }

  // Grouping, sorting and sampling

  /** Each record once. */
  distinct(numPartitions?: number): RDD<T> {
    return wrap(sets.distinct(this.#node, numPartitions));
  }

  /** Gathers the records for which `f` gives equal keys. Each group must fit in an executor's memory. */
  groupBy<K extends Value>(f: (record: T) => K, partitioning?: Partitioning<NoInfer<K>>): RDD<[K, T[]]> {
    return wrap(combining.groupBy(this.#node, f, partitioning));
  }

  /** Sorts by `f`'s result, across partitions. Ties keep their order. */
  sortBy<K extends Value>(
    f: (record: T) => K,
    ascending?: boolean,
    numPartitions?: number,
    compare?: Ordering<K>,
  ): RDD<T> {
    return wrap(sorting.sortBy(this.#node, f, { ascending, numPartitions, compare }));
  }

  /** Puts all records in a uniformly random order. The same seed and input partitions give the same order. */
  shuffle(seed?: Seed): RDD<T> {
    return wrap(shuffle(this.#node, seed));
  }

  /** Keeps each record with probability `fraction` or, with replacement, that many times on average. */
  sample(withReplacement: boolean, fraction: number, seed?: Seed): RDD<T> {
    return wrap(sampling.sample(this.#node, withReplacement, fraction, seed));
  }

  /** Divides the records at random among RDDs, in proportion to `weights`. */
  randomSplit<Weights extends readonly number[] | []>(
    weights: Weights,
    seed?: Seed,
  ): { -readonly [I in keyof Weights]: RDD<T> };
  randomSplit(weights: readonly number[], seed?: Seed): RDD<T>[];
  randomSplit(weights: readonly number[], seed?: Seed): RDD<T>[] {
    return sampling.randomSplit(this.#node, weights, seed).map((node) => wrap(node));
  }

  // Transformations of pairs

  /** The key of each pair. */
  keys<K, V>(this: PairRDD<K, V>): RDD<K> {
    return wrap(elementwise.reshape(this.#node, "keys"));
  }

  /** The value of each pair. */
  values<K, V>(this: PairRDD<K, V>): RDD<V> {
    return wrap(elementwise.reshape(this.#node, "values"));
  }

  /** Replaces each value, and keeps the partitioner. */
  mapValues<K, V, U extends Value>(this: PairRDD<K, V>, f: (value: V) => U): RDD<[K, U]> {
    return wrap(elementwise.perRecord(this.#node, "mapValues", f));
  }

  /** Replaces each pair by one for each item that `f` gives, and keeps the partitioner. */
  flatMapValues<K, V, U extends Value>(this: PairRDD<K, V>, f: (value: V) => Iterable<U>): RDD<[K, U]> {
    return wrap(elementwise.perRecord(this.#node, "flatMapValues", f));
  }

  /** Moves each pair to its key's partition. Later key operators with the same partitioner need no shuffle. */
  partitionBy<K, V>(this: PairRDD<K, V>, partitioning: Partitioning<NoInfer<K>>): RDD<[K, V]> {
    return wrap(combining.partitionBy(this.#node, partitioning));
  }

  /** Merges the values of each key with `f`, which must be associative and commutative. */
  reduceByKey<K, R extends V[0][] | [], V extends [unknown] = never>(
    this: PairRDD<K, V> & Known<V>,
    f: (a: Filled<V[0]>, b: Filled<V[0]>) => R,
    partitioning?: Partitioning<NoInfer<K>>,
  ): RDD<[K, Merged<V, R>]>;
  reduceByKey<K, V extends Value>(
    this: PairRDD<K, V>,
    f: (a: V, b: V) => V,
    partitioning?: Partitioning<NoInfer<K>>,
  ): RDD<[K, V]>;
  reduceByKey(f: (a: never, b: never) => unknown, partitioning?: Partitioning<never>): RDD<unknown> {
    return wrap(combining.combineByKey(this.#node, "reduceByKey", { merge: f }, partitioning));
  }

  /** {@link reduceByKey}, starting each key from a copy of `zero`, which must be neutral. */
  foldByKey<K, V extends [unknown] = never>(
    this: PairRDD<K, V> & Known<V>,
    zero: [],
    f: (a: V[0][], b: V[0][]) => V[0][],
    partitioning?: Partitioning<NoInfer<K>>,
  ): RDD<[K, V[0][]]>;
  foldByKey<K, V extends Value>(
    this: PairRDD<K, V>,
    zero: V,
    f: (a: V, b: V) => V,
    partitioning?: Partitioning<NoInfer<K>>,
  ): RDD<[K, V]>;
  foldByKey(
    zero: unknown,
    f: (a: never, b: never) => unknown,
    partitioning?: Partitioning<never>,
  ): RDD<unknown> {
    return wrap(combining.combineByKey(this.#node, "foldByKey", { zero: [zero], merge: f }, partitioning));
  }

  /** Folds each key's values into a copy of `zero` with `seqOp`, and merges partitions' results with `combOp`. */
  aggregateByKey<K, V, U = V[], Z extends Zero = never>(
    this: PairRDD<K, V> & EmptyList<Z, U>,
    zero: Z | NoInfer<U>,
    seqOp: (total: U, value: V) => U,
    combOp: (a: U, b: U) => U,
    partitioning?: Partitioning<NoInfer<K>>,
  ): RDD<[K, U]>;
  aggregateByKey<K, V, U extends Zero>(
    this: PairRDD<K, V>,
    zero: U,
    seqOp: (total: U, value: V) => U,
    combOp: (a: U, b: U) => U,
    partitioning?: Partitioning<NoInfer<K>>,
  ): RDD<[K, U]>;
  aggregateByKey<K, V, U>(
    this: PairRDD<K, V>,
    zero: U,
    seqOp: (total: U, value: V) => U,
    combOp: (a: U, b: U) => U,
    partitioning?: Partitioning<NoInfer<K>>,
  ): RDD<[K, U]>;
  aggregateByKey<K, V, U>(
    this: PairRDD<K, V>,
    zero: U,
    seqOp: (total: U, value: V) => U,
    combOp: (a: U, b: U) => U,
    partitioning?: Partitioning<NoInfer<K>>,
  ): RDD<[K, U]> {
    const how = { zero: [zero] as const, merge: seqOp, mergeCombiners: combOp };
    return wrap(combining.combineByKey(this.#node, "aggregateByKey", how, partitioning));
  }

  /** {@link aggregateByKey}, starting from what `createCombiner` makes of a key's first value. */
  combineByKey<K, V, C extends Value>(
    this: PairRDD<K, V>,
    createCombiner: (value: V) => C,
    mergeValue: (combiner: C, value: V) => C,
    mergeCombiners: (a: C, b: C) => C,
    partitioning?: Partitioning<NoInfer<K>>,
  ): RDD<[K, C]> {
    const how = { create: createCombiner, merge: mergeValue, mergeCombiners };
    return wrap(combining.combineByKey(this.#node, "combineByKey", how, partitioning));
  }

  /** Gathers the values of each key. Each group must fit in an executor's memory. */
  groupByKey<K, V>(this: PairRDD<K, V>, partitioning?: Partitioning<NoInfer<K>>): RDD<[K, V[]]> {
    return wrap(combining.groupByKey(this.#node, partitioning));
  }

  /** Estimates the number of distinct values of each key, with this relative standard deviation. */
  countApproxDistinctByKey<K, V>(
    this: PairRDD<K, V>,
    relativeSD = 0.05,
    partitioning?: Partitioning<NoInfer<K>>,
  ): RDD<[K, number]> {
    return wrap(combining.countApproxDistinctByKey(this.#node, relativeSD, partitioning));
  }

  /** For each key of any of the RDDs, its values in each. */
  cogroup<K, V, W>(
    this: PairRDD<K, V>,
    other: PairRDD<K, W>,
    partitioning?: Partitioning<NoInfer<K>>,
  ): RDD<[K, [V[], W[]]]>;
  cogroup<K, V, const Others extends readonly PairRDD<K, unknown>[]>(
    this: PairRDD<K, V>,
    others: Others,
    partitioning?: Partitioning<NoInfer<K>>,
  ): RDD<[K, [V[], ...{ [I in keyof Others]: GroupOf<Others[I]> }]]>;
  cogroup(others: RDD<unknown> | readonly RDD<unknown>[], partitioning?: Partitioning<never>): RDD<unknown> {
    return wrap(joins.cogroup("cogroup", this.#with("cogroup", others), partitioning));
  }

  /** {@link cogroup}, with the other RDDs as separate arguments. */
  groupWith<K, V, const Others extends readonly [PairRDD<K, unknown>, ...PairRDD<K, unknown>[]]>(
    this: PairRDD<K, V>,
    ...others: Others
  ): RDD<[K, [V[], ...{ [I in keyof Others]: GroupOf<Others[I]> }]]> {
    return wrap(joins.cogroup("groupWith", this.#with("groupWith", others)));
  }

  /** A pair for every combination of values that share a key. */
  join<K, V, W>(
    this: PairRDD<K, V>,
    other: PairRDD<K, W>,
    partitioning?: Partitioning<NoInfer<K>>,
  ): RDD<[K, [V, W]]> {
    return wrap(joins.join("join", this.#node, unwrap("join", other), partitioning));
  }

  /** {@link join}, plus the pairs of this RDD that have no match, with `null`. */
  leftOuterJoin<K, V, W>(
    this: PairRDD<K, V>,
    other: PairRDD<K, W>,
    partitioning?: Partitioning<NoInfer<K>>,
  ): RDD<[K, [V, W | null]]> {
    return wrap(joins.join("leftOuterJoin", this.#node, unwrap("leftOuterJoin", other), partitioning));
  }

  /** {@link join}, plus the pairs of `other` that have no match, with `null`. */
  rightOuterJoin<K, V, W>(
    this: PairRDD<K, V>,
    other: PairRDD<K, W>,
    partitioning?: Partitioning<NoInfer<K>>,
  ): RDD<[K, [V | null, W]]> {
    return wrap(joins.join("rightOuterJoin", this.#node, unwrap("rightOuterJoin", other), partitioning));
  }

  /** {@link join}, plus the pairs of either that have no match, with `null`. */
  fullOuterJoin<K, V, W>(
    this: PairRDD<K, V>,
    other: PairRDD<K, W>,
    partitioning?: Partitioning<NoInfer<K>>,
  ): RDD<[K, [V | null, W | null]]> {
    return wrap(joins.join("fullOuterJoin", this.#node, unwrap("fullOuterJoin", other), partitioning));
  }

  /** The pairs whose key is not in `other`. */
  subtractByKey<K, V>(
    this: PairRDD<K, V>,
    other: PairRDD<K, unknown>,
    partitioning?: Partitioning<NoInfer<K>>,
  ): RDD<[K, V]> {
    return wrap(joins.subtractByKey(this.#node, unwrap("subtractByKey", other), partitioning));
  }

  /** Sorts by key, across partitions. Ties keep their order. The first action samples the keys in an extra job. */
  sortByKey<K, V>(
    this: PairRDD<K, V>,
    ascending?: boolean,
    numPartitions?: number,
    compare?: Ordering<K>,
  ): RDD<[K, V]> {
    return wrap(sorting.sortByKey(this.#node, { ascending, numPartitions, compare }));
  }

  /** {@link partitionBy}, and then sorts each partition by key. */
  repartitionAndSortWithinPartitions<K, V>(
    this: PairRDD<K, V>,
    partitioning: Partitioning<NoInfer<K>>,
    compare?: Ordering<K>,
  ): RDD<[K, V]> {
    return wrap(sorting.repartitionAndSortWithinPartitions(this.#node, partitioning, compare));
  }

  /** The pairs with keys from `lower` to `upper`, inclusive. After `sortByKey`, only their partitions are read. */
  filterByRange<K, V>(this: PairRDD<K, V>, lower: K, upper: K, compare?: Ordering<K>): RDD<[K, V]> {
    return wrap(sorting.filterByRange(this.#node, lower, upper, compare));
  }

  /** {@link sample}, with a fraction for each key. */
  sampleByKey<K, V>(
    this: PairRDD<K, V>,
    withReplacement: boolean,
    fractions: ReadonlyMap<K, number>,
    seed?: Seed,
  ): RDD<[K, V]> {
    return wrap(sampling.sampleByKey(this.#node, withReplacement, fractions, seed));
  }

  /** {@link sampleByKey}, with exactly `ceil(fraction × count)` pairs of each key. The first action runs two extra jobs. */
  sampleByKeyExact<K, V>(
    this: PairRDD<K, V>,
    withReplacement: boolean,
    fractions: ReadonlyMap<K, number>,
    seed?: Seed,
  ): RDD<[K, V]> {
    return wrap(sampleByKeyExact(this.#node, withReplacement, fractions, seed));
  }

  // Actions that fetch records

  /** All records, which must fit in the driver's memory. */
  async collect(options?: ActionOptions): Promise<T[]> {
    return collecting.collect(this.#start("collect", options), this.#node);
  }

  /** All records, for `for await`. The driver holds one partition at a time. */
  toLocalIterator(options?: ActionOptions): AsyncIterableIterator<T> {
    return collecting.toLocalIterator(this.#start("toLocalIterator", options), this.#node);
  }

  /** The first `num` records. It computes few partitions, and no more of each than it needs. */
  async take(num: number, options?: ActionOptions): Promise<T[]> {
    return collecting.take(this.#start("take", options), this.#node, num);
  }

  /** The first record. Rejects if there is none. */
  async first(options?: ActionOptions): Promise<T> {
    return collecting.first(this.#start("first", options), this.#node);
  }

  /** Whether there are no records. */
  async isEmpty(options?: ActionOptions): Promise<boolean> {
    return (await collecting.take(this.#start("isEmpty", options), this.#node, 1)).length === 0;
  }

  /** The `num` smallest records, smallest first. */
  async takeOrdered(num: number, compare?: Ordering<T>, options?: ActionOptions): Promise<T[]> {
    return collecting.takeOrdered(this.#start("takeOrdered", options), this.#node, num, compare, false);
  }

  /** The `num` largest records, largest first. */
  async top(num: number, compare?: Ordering<T>, options?: ActionOptions): Promise<T[]> {
    return collecting.takeOrdered(this.#start("top", options), this.#node, num, compare, true);
  }

  /** The smallest record. Rejects if there is none. */
  async min(compare?: Ordering<T>, options?: ActionOptions): Promise<T> {
    return collecting.extreme(this.#start("min", options), this.#node, compare, false);
  }

  /** The largest record. Rejects if there is none. */
  async max(compare?: Ordering<T>, options?: ActionOptions): Promise<T> {
    return collecting.extreme(this.#start("max", options), this.#node, compare, true);
  }

  /** `num` records chosen at random, or all of them if there are fewer and no replacement. */
  async takeSample(
    withReplacement: boolean,
    num: number,
    seed?: Seed,
    options?: ActionOptions,
  ): Promise<T[]> {
    return collecting.takeSample(this.#start("takeSample", options), this.#node, withReplacement, num, seed);
  }

  // Actions that fold

  /** The number of records. */
  async count(options?: ActionOptions): Promise<number> {
    return folding.count(this.#start("count", options), this.#node);
  }

  /** Merges all records with `f`, which must be associative. Rejects if there are none. */
  async reduce(f: (a: T, b: T) => T, options?: ActionOptions): Promise<T> {
    return folding.aggregate(this.#start("reduce", options), this.#node, { seqOp: f, combOp: f });
  }

  /** {@link reduce}, with partitions' results merged on the executors in `depth` levels. `f` must also commute. */
  async treeReduce(f: (a: T, b: T) => T, depth = 2, options?: ActionOptions): Promise<T> {
    return folding.aggregate(this.#start("treeReduce", options), this.#node, { seqOp: f, combOp: f, depth });
  }

  /** {@link reduce}, starting from a copy of `zero` in each partition and once more on the driver. */
  async fold(zero: T, f: (a: T, b: T) => T, options?: ActionOptions): Promise<T> {
    return folding.aggregate(this.#start("fold", options), this.#node, { zero: [zero], seqOp: f, combOp: f });
  }

  /** Folds each partition into a copy of `zero` with `seqOp`, and the results into another with `combOp`. */
  aggregate<U = T[], Z extends Zero = never>(
    this: EmptyList<Z, U>,
    zero: Z | NoInfer<U>,
    seqOp: (total: U, record: T) => U,
    combOp: (a: U, b: U) => U,
    options?: ActionOptions,
  ): Promise<U>;
  aggregate<U extends Zero>(
    zero: U,
    seqOp: (total: U, record: T) => U,
    combOp: (a: U, b: U) => U,
    options?: ActionOptions,
  ): Promise<U>;
  aggregate<U>(
    zero: U,
    seqOp: (total: U, record: T) => U,
    combOp: (a: U, b: U) => U,
    options?: ActionOptions,
  ): Promise<U>;
  async aggregate<U>(
    zero: U,
    seqOp: (total: U, record: T) => U,
    combOp: (a: U, b: U) => U,
    options?: ActionOptions,
  ): Promise<U> {
    return folding.aggregate(this.#start("aggregate", options), this.#node, { zero: [zero], seqOp, combOp });
  }

  /** {@link aggregate}, with partitions' results merged on the executors in `depth` levels. */
  treeAggregate<U = T[], Z extends Zero = never>(
    this: EmptyList<Z, U>,
    zero: Z | NoInfer<U>,
    seqOp: (total: U, record: T) => U,
    combOp: (a: U, b: U) => U,
    depth?: number,
    options?: ActionOptions,
  ): Promise<U>;
  treeAggregate<U extends Zero>(
    zero: U,
    seqOp: (total: U, record: T) => U,
    combOp: (a: U, b: U) => U,
    depth?: number,
    options?: ActionOptions,
  ): Promise<U>;
  treeAggregate<U>(
    zero: U,
    seqOp: (total: U, record: T) => U,
    combOp: (a: U, b: U) => U,
    depth?: number,
    options?: ActionOptions,
  ): Promise<U>;
  async treeAggregate<U>(
    zero: U,
    seqOp: (total: U, record: T) => U,
    combOp: (a: U, b: U) => U,
    depth = 2,
    options?: ActionOptions,
  ): Promise<U> {
    const run = this.#start("treeAggregate", options);
    return folding.aggregate(run, this.#node, { zero: [zero], seqOp, combOp, depth });
  }

  /** How often each record occurs. */
  async countByValue(options?: ActionOptions): Promise<Map<T, number>> {
    return byKey.countBy(this.#start("countByValue", options), this.#node, "record");
  }

  /** Calls `f` with each record, on the executors. If it is async, each call is awaited before the next. */
  async foreach(f: (record: T) => unknown, options?: ActionOptions): Promise<void> {
    return effects.foreach(this.#start("foreach", options), this.#node, f);
  }

  /** Calls `f`, which may be async, with each partition. */
  async foreachPartition(
    f: (records: IterableIterator<T>) => unknown,
    options?: ActionOptions,
  ): Promise<void> {
    return effects.foreachPartition(this.#start("foreachPartition", options), this.#node, f);
  }

  // Actions on pairs

  /** How many pairs each key has. */
  async countByKey<K, V>(this: PairRDD<K, V>, options?: ActionOptions): Promise<Map<K, number>> {
    return byKey.countBy(this.#start("countByKey", options), this.#node, "key");
  }

  /** All pairs. Of a key's values, the last is kept. */
  async collectAsMap<K, V>(this: PairRDD<K, V>, options?: ActionOptions): Promise<Map<K, V>> {
    return byKey.collectAsMap(this.#start("collectAsMap", options), this.#node);
  }

  /** {@link reduceByKey} without a shuffle: the driver merges the partitions' results. */
  reduceByKeyLocally<K, R extends V[0][] | [], V extends [unknown] = never>(
    this: PairRDD<K, V> & Known<V>,
    f: (a: Filled<V[0]>, b: Filled<V[0]>) => R,
    options?: ActionOptions,
  ): Promise<Map<K, Merged<V, R>>>;
  reduceByKeyLocally<K, V extends Value>(
    this: PairRDD<K, V>,
    f: (a: V, b: V) => V,
    options?: ActionOptions,
  ): Promise<Map<K, V>>;
  async reduceByKeyLocally<K, V>(f: (a: V, b: V) => V, options?: ActionOptions): Promise<Map<K, V>> {
    return byKey.reduceByKeyLocally(this.#start("reduceByKeyLocally", options), this.#node, f);
  }

  /** The values of one key. With a partitioner, only that key's partition is read. */
  async lookup<K, V>(this: PairRDD<K, V>, key: K, options?: ActionOptions): Promise<V[]> {
    return byKey.lookup(this.#start("lookup", options), this.#node, key);
  }

  // Actions on numbers

  /** The total. */
  async sum(this: RDD<number>, options?: ActionOptions): Promise<number> {
    return numeric.sum(this.#start("sum", options), this.#node);
  }

  /** The arithmetic mean. */
  async mean(this: RDD<number>, options?: ActionOptions): Promise<number> {
    return (await numeric.stats(this.#start("mean", options), this.#node)).mean;
  }

  /** The population variance. */
  async variance(this: RDD<number>, options?: ActionOptions): Promise<number> {
    return (await numeric.stats(this.#start("variance", options), this.#node)).variance;
  }

  /** The population standard deviation. */
  async stdev(this: RDD<number>, options?: ActionOptions): Promise<number> {
    return (await numeric.stats(this.#start("stdev", options), this.#node)).stdev;
  }

  /** The variance of a sample, which divides by one less than the count. */
  async sampleVariance(this: RDD<number>, options?: ActionOptions): Promise<number> {
    return (await numeric.stats(this.#start("sampleVariance", options), this.#node)).sampleVariance;
  }

  /** The square root of {@link sampleVariance}. */
  async sampleStdev(this: RDD<number>, options?: ActionOptions): Promise<number> {
    return (await numeric.stats(this.#start("sampleStdev", options), this.#node)).sampleStdev;
  }

  /** Count, sum, mean, extremes and spread, in one pass. */
  async stats(this: RDD<number>, options?: ActionOptions): Promise<numeric.Stats> {
    return numeric.stats(this.#start("stats", options), this.#node);
  }

  /** Counts the numbers in `bucketCount` equal buckets from the smallest to the largest. */
  histogram(this: RDD<number>, bucketCount: number, options?: ActionOptions): Promise<numeric.Histogram>;
  /** Counts the numbers between ascending edges. A bucket includes its lower edge, and the last also its upper. */
  histogram(this: RDD<number>, buckets: readonly number[], options?: ActionOptions): Promise<number[]>;
  async histogram(
    buckets: number | readonly number[],
    options?: ActionOptions,
  ): Promise<numeric.Histogram | number[]> {
    return numeric.histogram(this.#start("histogram", options), this.#node, buckets);
  }

  // Approximate actions

  /** Estimates {@link count} from the tasks that finish within `timeoutMs`. */
  async countApprox(timeoutMs: number, confidence = 0.95, options?: ActionOptions): Promise<Approximation> {
    return approximate(this.#start("countApprox", options), this.#node, "count", timeoutMs, confidence);
  }

  /** Estimates {@link sum} from the tasks that finish within `timeoutMs`. */
  async sumApprox(
    this: RDD<number>,
    timeoutMs: number,
    confidence = 0.95,
    options?: ActionOptions,
  ): Promise<Approximation> {
    return approximate(this.#start("sumApprox", options), this.#node, "sum", timeoutMs, confidence);
  }

  /** Estimates {@link mean} from the tasks that finish within `timeoutMs`. */
  async meanApprox(
    this: RDD<number>,
    timeoutMs: number,
    confidence = 0.95,
    options?: ActionOptions,
  ): Promise<Approximation> {
    return approximate(this.#start("meanApprox", options), this.#node, "mean", timeoutMs, confidence);
  }

  /** Estimates {@link countByValue} from the tasks that finish within `timeoutMs`. */
  async countByValueApprox(
    timeoutMs: number,
    confidence = 0.95,
    options?: ActionOptions,
  ): Promise<ApproximateCounts<T>> {
    return approximateCounts(
      this.#start("countByValueApprox", options),
      this.#node,
      "record",
      timeoutMs,
      confidence,
    );
  }

  /** Estimates {@link countByKey} from the tasks that finish within `timeoutMs`. */
  async countByKeyApprox<K, V>(
    this: PairRDD<K, V>,
    timeoutMs: number,
    confidence = 0.95,
    options?: ActionOptions,
  ): Promise<ApproximateCounts<K>> {
    return approximateCounts(
      this.#start("countByKeyApprox", options),
      this.#node,
      "key",
      timeoutMs,
      confidence,
    );
  }

  /** Estimates the number of distinct records without a shuffle, with this relative standard deviation. */
  async countApproxDistinct(relativeSD = 0.05, options?: ActionOptions): Promise<number> {
    return folding.countApproxDistinct(this.#start("countApproxDistinct", options), this.#node, relativeSD);
  }

  // Actions that save. The directory appears, with a part file per partition and _SUCCESS, only when all is written.

  /** Saves each record as a line of text. */
  saveAsTextFile(directory: string, options?: SaveOptions): Promise<void> {
    return save(this.#node, "saveAsTextFile", "text", directory, options);
  }

  /** Saves each record as a line of JSON. */
  saveAsJsonFile(directory: string, options?: SaveOptions): Promise<void> {
    return save(this.#node, "saveAsJsonFile", "json", directory, options);
  }

  /** Saves objects or arrays as rows of CSV. Each part file has its own header. */
  saveAsCsvFile(directory: string, options?: SaveOptions & CsvWriterOptions): Promise<void> {
    return save(this.#node, "saveAsCsvFile", "csv", directory, options);
  }

  /** Saves objects as rows of Parquet. The parts share one schema, which is inferred unless it is given. */
  saveAsParquetFile(
    directory: string,
    options?: Omit<SaveOptions, "compression"> & ParquetWriterOptions,
  ): Promise<void> {
    return save(this.#node, "saveAsParquetFile", "parquet", directory, options);
  }

  /** Saves records exactly, for `sc.objectFile`. */
  saveAsObjectFile(directory: string, options?: SaveOptions): Promise<void> {
    return save(this.#node, "saveAsObjectFile", "object", directory, options);
  }

  // Storage

  /** {@link persist} in memory. */
  cache(): this {
    return this.persist();
  }

  /** Keeps each partition once it is computed. One that is evicted or lost is computed again. */
  persist(level: StorageLevel = "MEMORY_ONLY"): this {
    persistence.persist(this.#node, level);
    return this;
  }

  /** Drops the kept partitions, and stops keeping them. */
  unpersist(): this {
    persistence.unpersist(this.#node);
    return this;
  }

  /** The level given to {@link persist}, if any. */
  getStorageLevel(): StorageLevel | undefined {
    return this.#node.storageLevel;
  }

  /** Has the next action write this RDD to files and forget how it was made. */
  checkpoint(): this {
    checkpointing.checkpoint(this.#node);
    return this;
  }

  /** {@link checkpoint} on the executors' own disks. On a cluster, losing an executor then fails the jobs that need it. */
  localCheckpoint(): this {
    checkpointing.localCheckpoint(this.#node);
    return this;
  }

  /** Whether its checkpoint has been written. */
  isCheckpointed(): boolean {
    return this.#node.isCheckpointed;
  }

  /** The directory of its checkpoint, once written. A local checkpoint has none. */
  getCheckpointFile(): string | undefined {
    return this.#node.checkpointFolder;
  }

  // Looking inside

  /** The context that made it. */
  get context(): SparkContext {
    return this.#node.driver.front as SparkContext;
  }

  /** Unique within its context. */
  get id(): number {
    return this.#node.id;
  }

  /** The name given to {@link setName}. */
  get name(): string | undefined {
    return this.#node.name;
  }

  /** Names it in {@link toDebugString} and in the report. */
  setName(name: string): this {
    checkArgument(typeof name === "string", "setName", "name", "text", name);
    this.#node.name = name;
    rddNames.set(this.#node.origin, name);
    return this;
  }

  /** The number of partitions. Finding it may list files, or sample keys for a sort. */
  async getNumPartitions(options?: ActionOptions): Promise<number> {
    return (await this.#resolve("getNumPartitions", options)).numPartitions;
  }

  /** Its partitions, in order. */
  async getPartitions(options?: ActionOptions): Promise<Partition[]> {
    const rdd = await this.#resolve("getPartitions", options);
    return Array.from({ length: rdd.numPartitions }, (_, index) => {
      const partition = rdd instanceof FileScanRDD ? rdd.partition(index) : undefined;
      const split = partition && "split" in partition ? partition.split : undefined;
      return split ? { index, split: { ...split } } : { index };
    });
  }

  /**
   * The hosts on which Spark would rather compute a partition: those that hold the blocks of the files that it reads
   * without a shuffle. `hdfs_cache_HOST` has them in memory. Files that are not on HDFS or the like have none.
   */
  async preferredLocations(partition: Partition | number, options?: ActionOptions): Promise<string[]> {
    return locationsOf(await this.#resolve("preferredLocations", options), partition);
  }

  /** The partitioner that its keys are placed by, if any. */
  async getPartitioner(options?: ActionOptions): Promise<Partitioner | undefined> {
    const { partitioner } = await this.#resolve("getPartitioner", options);
    return partitioner && ((await partitionerAsShipped(partitioner)) as Partitioner);
  }

  /** The RDDs that it is computed from. A source has none, nor has an RDD once it is checkpointed. */
  get dependencies(): Promise<Dependency[]> {
    return this.#resolve("dependencies", {}).then((node) =>
      parentsOf(node).map(([parent, isShuffled]) => ({
        rdd: wrap(parent),
        type: isShuffled ? "shuffle" : "narrow",
      })),
    );
  }

  /** Its lineage, an RDD a line, indented at each shuffle. */
  async toDebugString(options?: ActionOptions): Promise<string> {
    await this.#resolve("toDebugString", options);
    return debugString(this.#node);
  }

  /** The stages of collecting it: their operators, what the optimiser does to each, and why not where it cannot. */
  async explain(options?: ActionOptions): Promise<string> {
    await this.#resolve("explain", options);
    return explanation(this.#node);
  }

  /** Such as `RDD[3] map at main.ts:7`. */
  toString(): string {
    return `RDD[${this.id}] ${this.#node.origin.label}`;
  }

  [Symbol.for("nodejs.util.inspect.custom")](): string {
    return this.toString();
  }

  #start(operator: Action, options: ActionOptions | undefined): Run {
    return this.#node.driver.start(operator, options);
  }

  #resolve(operator: Action, options: ActionOptions | undefined): Promise<RDDNode> {
    return resolve(this.#start(operator, options), this.#node, false);
  }

  #with(operator: string, others: RDD<unknown> | readonly RDD<unknown>[]): LazyRDD[] {
    return [this, others].flat().map((rdd) => unwrap(operator, rdd));
  }
}
