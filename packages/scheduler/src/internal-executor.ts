// `@rdd-ts/scheduler/internal/executor`: the part of `internal` that code in an executor may import.
export {
  addSerializers,
  type ClassPackage,
  decodeWith,
  describeClass,
  describeValue,
  type HiddenStateTest,
  hiddenStateTestOf,
  isSharedFunction,
  type LoadedShipment,
  loadPaged,
  loadShipment,
  type PagedBinary,
  type PageSource,
  packageOfClass,
  privateStaticsOf,
  type Reading,
  resolveClass,
  resolveValue,
  type Serializer,
  type Shipment,
  serializerOf,
  serializersNamed,
  setDefaultReviver,
  userStack,
} from "./closures/index.js";
export { UsageError } from "./errors.js";
export type { TaskMetrics } from "./events/metrics.js";
export { collectGarbage } from "./executor/collect-garbage.js";
export { setExitWork } from "./executor/exit-work.js";
export { explainFailure } from "./executor/failure.js";
export { killChildren } from "./executor/kill-tree.js";
export { memoryGauge } from "./executor/memory-gauge.js";
export { OPERATOR_BUDGET_SHARE } from "./executor/memory-manager.js";
export { serveTasks } from "./executor/serve.js";
export { type InlineHost, serveInline } from "./executor/serve-inline.js";
export type { Extent } from "./executor/storage/block-file.js";
export type { BlockInput, InternalTask, Program, Reservation, SpillFile, Task } from "./executor/task.js";
export type { Resource } from "./plan/dataset.js";
