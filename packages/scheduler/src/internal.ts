// `@rdd-ts/scheduler/internal`: all that our other packages use. It promises nothing; index.ts picks what is public.
export type { Backend, BackendOptions, SchedulerBackend } from "./backends/backend.js";
export { createBackend } from "./backends/create-backend.js";
export { onExit } from "./backends/exit-hook.js";
export { LocalBackend } from "./backends/local/local-backend.js";
export { type Master, parseMaster, resolveMaster } from "./backends/master.js";
export { clusterParallelism } from "./backends/parallelism.js";
export { createScratchFolder, removeFolder } from "./backends/scratch-folder.js";
export { hasDynamicAllocation, initialSize } from "./backends/spark/allocation.js";
export { createSparkBackend, installedSparkDefaults, type SparkOptions } from "./backends/spark/load.js";
export { countIn } from "./backends/spark/properties.js";
export {
  type AnyNode,
  type Binary,
  type ClassVersions,
  type Contents,
  type CopyCost,
  callSite,
  classesDescribedBy,
  type FunctionOutline,
  freeNamesOf,
  isPure,
  type LocalVariable,
  type Method,
  mayWatchFunctions,
  methodsOf,
  type ObjectOutline,
  type Outline,
  outlineOf,
  type Readings,
  readingsOf,
  readsProperty,
  ship,
  shipPaged,
} from "./closures/index.js";
export * from "./errors.js";
export {
  type JobLabels,
  type Outcome,
  type SchedulerEvent,
  timed,
  type UntimedEvent,
} from "./events/events.js";
export * from "./internal-executor.js";
export {
  type ComputeDataset,
  computeDataset,
  type Dataset,
  emptyResource,
  type Input,
  type PartitionPlan,
  resource,
  type ShuffleDataset,
  type StorageLevel,
  shuffleDataset,
} from "./plan/dataset.js";
export type { Job, JobResult, JobWatcher } from "./plan/job.js";
