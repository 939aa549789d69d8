import type {
  CsvOptions,
  CsvRow,
  DecodeOptions,
  HivePartitioningOptions,
  InputFormat,
  JsonLinesOptions,
  ObjectFileOptions,
  ParquetOptions,
  SequenceFileOptions,
  TextOptions,
} from "@rdd-ts/input-format/internal";
import type { SchedulerEvent } from "@rdd-ts/scheduler/internal";
import { CALL_HADOOP } from "../../../../common/hadoop-calls.js";
import { livePageUrl } from "../../../../common/watching.js";
import { UsageError } from "../errors.js";
import { UNSHIPPABLE } from "../runtime/shared-variable-handles.js";
import { type Accumulator, createAccumulator } from "./accumulator.js";
import { runJob } from "./actions/effects.js";
import { checkArgument } from "./arguments.js";
import { type Broadcast, createBroadcast } from "./broadcast.js";
import { Driver } from "./driver/driver.js";
import { differingOptions, type SparkContextOptions, settingsOf } from "./driver/settings.js";
import type {
  AllOptions,
  FileOptions,
  NewApiFileOptions,
  Paths,
  SkippedOptions,
  WithoutPath,
  WithPath,
} from "./files/listing.js";
import { emptyRDD, parallelize, range } from "./operators/collections.js";
import { binaryRecords, builtInFile, customFile } from "./operators/file-sources.js";
import { union } from "./operators/partitions.js";
import { type RDD, unwrap, wrap } from "./rdd.js";
import type { ActionOptions, Value } from "./types.js";

type JsonFileOptions = FileOptions & JsonLinesOptions & SkippedOptions & HivePartitioningOptions;
type ParquetFileOptions = FileOptions & ParquetOptions & HivePartitioningOptions;
type CsvFileOptions = FileOptions & CsvOptions & SkippedOptions & HivePartitioningOptions;

/** Those that are not stopped, oldest first. */
const active = new Set<SparkContext>();

function checkText(method: string, name: string, value: string): void {
  checkArgument(typeof value === "string", method, name, "text", value);
}

/**
 * The way in: it makes RDDs, and owns the executors that compute them. Executors start with the first job, and an idle
 * context never keeps the process alive.
 */
export class SparkContext {
  readonly #driver: Driver;

  constructor(options: SparkContextOptions = {}) {
    this.#driver = new Driver(settingsOf(options), this);
    active.add(this);
  }

  /** The latest context that is not stopped, or else a new one with these options. */
  static getOrCreate(options: SparkContextOptions = {}): SparkContext {
    const latest = [...active].at(-1);
    if (!latest) return new SparkContext(options);
    const { settings, warnings } = latest.#driver;
    const ignored = differingOptions(options, settings).join(", ");
    if (ignored !== "")
      warnings.warn(
        `ignoredOptions/${ignored}`,
        `getOrCreate found a context, which has another ${ignored}. Stop it first, or use new SparkContext.`,
      );
    return latest;
  }

  static {
    Object.defineProperty(SparkContext.prototype, UNSHIPPABLE, {
      value:
        "A SparkContext cannot be used inside a task. Make RDDs, broadcasts and accumulators outside the function.",
    });
    Object.defineProperty(SparkContext.prototype, CALL_HADOOP, {
      get(this: object) {
        return #driver in this ? this.#driver.backend.capabilities.callHadoop : undefined;
      },
    });
  }

  get master(): string {
    return this.#driver.settings.master;
  }

  get appName(): string {
    return this.#driver.settings.appName;
  }

  /** Spark's id for the application, which this starts. The local engine makes one up. */
  get applicationId(): Promise<string> {
    return this.#driver.backend.capabilities.application().then(({ applicationId }) => applicationId);
  }

  /** The address of the page that `rdd run --ui` serves, or else of Spark's web UI if it runs one. */
  get uiWebUrl(): Promise<string | undefined> {
    const live = livePageUrl();
    if (live !== undefined) return Promise.resolve(live);
    return this.#driver.backend.capabilities.application().then(({ uiWebUrl }) => uiWebUrl);
  }

  /** Whether {@link stop} has been called. */
  get isStopped(): boolean {
    return !active.has(this);
  }

  /** The number of slices that {@link parallelize} makes unless told: `spark.default.parallelism`, or else the cores. */
  getDefaultParallelism(): Promise<number> {
    return this.#driver.backend.defaultParallelism();
  }

  /** An RDD of a copy of `data`, cut in order into slices whose sizes differ by at most one. */
  parallelize<T extends Value>(data: Iterable<T>, numSlices?: number): RDD<T> {
    return wrap(parallelize(this.#driver, "parallelize", data, numSlices));
  }

  /** The same as {@link parallelize}. */
  makeRDD<T extends Value>(data: Iterable<T>, numSlices?: number): RDD<T> {
    return wrap(parallelize(this.#driver, "makeRDD", data, numSlices));
  }

  /** The whole numbers from `start` up to, but not including, `end`. With one argument, from 0 up to it. */
  range(start: number, end?: number, step = 1, numSlices?: number): RDD<number> {
    return wrap(range(this.#driver, end === undefined ? 0 : start, end ?? start, step, numSlices));
  }

  /** An RDD with no partitions. */
  emptyRDD<T = never>(): RDD<T> {
    return wrap(emptyRDD(this.#driver));
  }

  /** The records of all the RDDs. */
  union<T>(rdds: readonly RDD<T>[]): RDD<T> {
    checkArgument(Array.isArray(rdds), "union", "its argument", "an array of RDDs", rdds);
    const nodes = rdds.map((rdd) => unwrap("union", rdd));
    return nodes.length === 0 ? this.emptyRDD() : wrap(union("union", nodes));
  }

  /** Each record with the path of its file. */
  textFile(paths: Paths, options: FileOptions & TextOptions & WithPath): RDD<[path: string, record: string]>;
  /** The lines of text files, which may be compressed. A number for `options` is `minPartitions`. */
  textFile(paths: Paths, options?: number | (FileOptions & TextOptions & WithoutPath)): RDD<string>;
  textFile(paths: Paths, options?: number | AllOptions): unknown {
    return wrap(builtInFile(this.#driver, "textFile", "text", paths, options));
  }

  /** Each record with the path of its file. */
  hadoopFile(
    paths: Paths,
    options: FileOptions & TextOptions & WithPath,
  ): RDD<[path: string, record: [offset: number, line: string]]>;
  /** {@link textFile}, with each line's byte offset. */
  hadoopFile(
    paths: Paths,
    options?: number | (FileOptions & TextOptions & WithoutPath),
  ): RDD<[offset: number, line: string]>;
  hadoopFile(paths: Paths, options?: number | AllOptions): unknown {
    return wrap(builtInFile(this.#driver, "hadoopFile", "offsetText", paths, options));
  }

  /** Each record with the path of its file. */
  newAPIHadoopFile(
    paths: Paths,
    options: NewApiFileOptions & TextOptions & WithPath,
  ): RDD<[path: string, record: [offset: number, line: string]]>;
  /** {@link hadoopFile}, split by the rule of Hadoop's new API. */
  newAPIHadoopFile(
    paths: Paths,
    options?: NewApiFileOptions & TextOptions & WithoutPath,
  ): RDD<[offset: number, line: string]>;
  newAPIHadoopFile(paths: Paths, options?: AllOptions): unknown {
    return wrap(builtInFile(this.#driver, "newAPIHadoopFile", "offsetText", paths, options, "new"));
  }

  /** Each record with the path of its file. */
  jsonFile<T = unknown>(paths: Paths, options: JsonFileOptions & WithPath): RDD<[path: string, record: T]>;
  /** The values of JSON Lines files. `T` is taken on trust. */
  jsonFile<T = unknown>(paths: Paths, options?: number | (JsonFileOptions & WithoutPath)): RDD<T>;
  jsonFile(paths: Paths, options?: number | AllOptions): unknown {
    return wrap(builtInFile(this.#driver, "jsonFile", "json", paths, options));
  }

  /** Each record with the path of its file. */
  csvFile<const Options extends CsvFileOptions & WithPath>(
    paths: Paths,
    options: Options,
  ): RDD<[path: string, record: CsvRow<Options>]>;
  /** The rows of CSV files, each file by its own header. Values are strings, except in the `columns` given a type. */
  csvFile<const Options extends CsvFileOptions & WithoutPath = Record<never, never>>(
    paths: Paths,
    options?: number | Options,
  ): RDD<CsvRow<Options>>;
  csvFile(paths: Paths, options?: number | AllOptions): unknown {
    return wrap(builtInFile(this.#driver, "csvFile", "csv", paths, options));
  }

  /** Each record with the path of its file. */
  parquetFile<T = Record<string, unknown>>(
    paths: Paths,
    options: ParquetFileOptions & WithPath,
  ): RDD<[path: string, record: T]>;
  /** The rows of Parquet files, as plain objects. `T` is taken on trust. */
  parquetFile<T = Record<string, unknown>>(
    paths: Paths,
    options?: number | (ParquetFileOptions & WithoutPath),
  ): RDD<T>;
  parquetFile(paths: Paths, options?: number | AllOptions): unknown {
    return wrap(builtInFile(this.#driver, "parquetFile", "parquet", paths, options));
  }

  /** Each record with the path of its file. */
  sequenceFile<K = unknown, V = unknown>(
    paths: Paths,
    options: FileOptions & SequenceFileOptions & WithPath,
  ): RDD<[path: string, record: [key: K, value: V]]>;
  /** The pairs of Hadoop's sequence files. `K` and `V` are taken on trust. */
  sequenceFile<K = unknown, V = unknown>(
    paths: Paths,
    options?: number | (FileOptions & SequenceFileOptions & WithoutPath),
  ): RDD<[key: K, value: V]>;
  sequenceFile(paths: Paths, options?: number | AllOptions): unknown {
    return wrap(builtInFile(this.#driver, "sequenceFile", "sequence", paths, options));
  }

  /** Each record with the path of its file. */
  objectFile<T = unknown>(
    paths: Paths,
    options: FileOptions & ObjectFileOptions & WithPath,
  ): RDD<[path: string, record: T]>;
  /** The records that `saveAsObjectFile` wrote. `T` is taken on trust. */
  objectFile<T = unknown>(
    paths: Paths,
    options?: number | (FileOptions & ObjectFileOptions & WithoutPath),
  ): RDD<T>;
  objectFile(paths: Paths, options?: number | AllOptions): unknown {
    return wrap(builtInFile(this.#driver, "objectFile", "object", paths, options));
  }

  /** Each record with the path of its file. */
  formatFile<T, S, H>(
    paths: Paths,
    format: InputFormat<T, S, H>,
    options: FileOptions & SkippedOptions & WithPath,
  ): RDD<[path: string, record: T]>;
  /** The records of files in a format of your own, which travels to the executors as a function does. */
  formatFile<T, S, H>(
    paths: Paths,
    format: InputFormat<T, S, H>,
    options?: number | (FileOptions & SkippedOptions & WithoutPath),
  ): RDD<T>;
  formatFile(paths: Paths, format: InputFormat<unknown>, options?: number | AllOptions): unknown {
    return wrap(customFile(this.#driver, paths, format, options));
  }

  /** Each file as one record. Many small files share a partition. */
  wholeTextFiles(
    paths: Paths,
    options?: number | (FileOptions & DecodeOptions),
  ): RDD<[path: string, text: string]> {
    return wrap(builtInFile(this.#driver, "wholeTextFiles", "wholeText", paths, options));
  }

  /** {@link wholeTextFiles}, as bytes that are not decompressed. */
  binaryFiles(paths: Paths, options?: number | FileOptions): RDD<[path: string, bytes: Uint8Array]> {
    return wrap(builtInFile(this.#driver, "binaryFiles", "binary", paths, options));
  }

  /** Each record with the path of its file. */
  binaryRecords(
    paths: Paths,
    recordLength: number,
    options: NewApiFileOptions & WithPath,
  ): RDD<[path: string, record: Uint8Array]>;
  /** Files cut into records of `recordLength` bytes. A file that ends inside a record is an error. */
  binaryRecords(
    paths: Paths,
    recordLength: number,
    options?: NewApiFileOptions & WithoutPath,
  ): RDD<Uint8Array>;
  binaryRecords(paths: Paths, recordLength: number, options?: AllOptions): unknown {
    return wrap(binaryRecords(this.#driver, paths, recordLength, options));
  }

  /** Sends a copy of `value` to each executor once, where a captured value would be rebuilt for every task. */
  broadcast<T>(value: T): Required<Broadcast<T>> {
    return createBroadcast(this.#driver.backend, value);
  }

  /** A total that tasks add to. Anything but numbers needs `add`, which merges two totals in any order. */
  accumulator(zero: number): Required<Accumulator<number>>;
  accumulator(zero: bigint): Required<Accumulator<bigint>>;
  accumulator<T>(zero: T, add: (a: T, b: T) => T): Required<Accumulator<T>>;
  accumulator<T>(zero: T, add?: (a: T, b: T) => T): Required<Accumulator<T>> {
    return createAccumulator(zero, add);
  }

  /** Sends every executor a copy of a file as it is now, or with `recursive` of a folder. `SparkFiles.get` finds it. */
  addFile(path: string | URL, recursive?: boolean): void {
    this.#driver.files.add(path, recursive);
  }

  /** The absolute paths that {@link addFile} copied. */
  listFiles(): string[] {
    return this.#driver.files.paths;
  }

  /** Runs `f`, which may be async, on some partitions (by default all), and gives its results in that order. */
  async runJob<T, U>(
    rdd: RDD<T>,
    f: (records: IterableIterator<T>) => U | Promise<U>,
    partitions?: readonly number[],
    options?: ActionOptions,
  ): Promise<U[]> {
    const node = unwrap("runJob", rdd);
    if (node.driver !== this.#driver) throw new UsageError("runJob was given an RDD of another context.");
    return runJob(this.#driver.start("runJob", options), node, f, partitions);
  }

  /** Where later checkpoints are written, and left. Without it they are temporary files. */
  setCheckpointDir(directory: string): void {
    checkArgument(
      typeof directory === "string" && directory !== "",
      "setCheckpointDir",
      "directory",
      "a path",
      directory,
    );
    this.#driver.checkpointDir = directory;
  }

  /** What {@link setCheckpointDir} was given. */
  getCheckpointDir(): string | undefined {
    return this.#driver.checkpointDir;
  }

  /** Calls `listener` as jobs, stages and tasks start and end, until the function it returns is called. */
  subscribe(listener: (event: SchedulerEvent) => void): () => void {
    checkArgument(typeof listener === "function", "subscribe", "listener", "a function", listener);
    this.#driver.listeners.add(listener);
    return () => void this.#driver.listeners.delete(listener);
  }

  /**
   * Puts later actions in a group. It holds for the code that follows, across `await`, and for what that code starts,
   * but not for other async work that is under way.
   */
  setJobGroup(groupId: string, description?: string): void {
    checkText("setJobGroup", "groupId", groupId);
    if (description !== undefined) checkText("setJobGroup", "description", description);
    this.#driver.jobGroups.labels = { group: groupId, description };
  }

  /** Describes later actions in events and in Spark's web UI. It holds as {@link setJobGroup} does. */
  setJobDescription(description: string | null): void {
    if (description !== null) checkText("setJobDescription", "description", description);
    const { jobGroups } = this.#driver;
    jobGroups.labels = { ...jobGroups.labels, description: description ?? undefined };
  }

  /** Leaves later actions without a group or description. */
  clearJobGroup(): void {
    this.#driver.jobGroups.labels = {};
  }

  /** Rejects the group's actions that are under way with an `AbortError`. Later ones run. */
  cancelJobGroup(groupId: string): void {
    checkText("cancelJobGroup", "groupId", groupId);
    this.#driver.jobGroups.cancel(groupId);
  }

  /** Rejects every action that is under way with an `AbortError`. The context stays usable. */
  cancelAllJobs(): void {
    this.#driver.cancelAll();
  }

  /** Fails the running jobs, ends the executors and removes temporary files. The end of the process does so too. */
  stop(): Promise<void> {
    active.delete(this);
    return this.#driver.stop();
  }
}
