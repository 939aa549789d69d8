export type {
  CsvOptions,
  CsvRow,
  InputFormat,
  JsonLinesOptions,
  SplitInput,
  TextOptions,
} from "@rdd-ts/input-format";
export { HashPartitioner, type Ordering, type Partitioner, RangePartitioner } from "@rdd-ts/partitioners";
export { type SchedulerEvent, type StorageLevel, TaskError, type TaskMetrics } from "@rdd-ts/scheduler";
export type { Approximation } from "./actions/approximate.js";
export type { Histogram, Stats } from "./actions/numeric.js";
export type { SaveOptions } from "./actions/saving.js";
export { SparkContext } from "./context.js";
export type { SparkContextOptions } from "./driver/settings.js";
export type { FileOptions } from "./files/listing.js";
export { type Partition, RDD } from "./rdd.js";
export type { Accumulator } from "./shared/accumulator.js";
export type { Broadcast } from "./shared/broadcast.js";
export { TaskContext } from "./shared/task-context.js";
export type { ActionOptions, Pair } from "./types.js";
