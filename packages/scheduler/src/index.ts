export type { Backend, BackendOptions, Job, JobResult } from "./backend.js";
export { ResultTooLargeError, TaskError, UsageError } from "./errors.js";
export type { Outcome, SchedulerEvent, TaskMetrics } from "./events.js";
export { serveTasks } from "./executor/serve.js";
export type { BlockInput, Program, Reservation, SpillFile, Task } from "./executor/task.js";
export { LocalBackend } from "./local/local-backend.js";
export { type Master, parseMaster } from "./master.js";
export { clusterParallelism } from "./parallelism.js";
export {
  type ComputeDataset,
  computeDataset,
  type Dataset,
  type Input,
  type PartitionPlan,
  type Resource,
  resource,
  type ShuffleDataset,
  type StorageLevel,
  shuffleDataset,
} from "./plan.js";
export {
  callSite,
  describeClass,
  type LoadedShipment,
  loadShipment,
  resolveClass,
  type Shipment,
  ShippingError,
  setDefaultReviver,
  ship,
} from "./shipping/index.js";
export { createSparkBackend, type SparkOptions } from "./spark/index.js";
export type { Extent } from "./storage/block-file.js";
export { createScratchFolder } from "./storage/scratch.js";
