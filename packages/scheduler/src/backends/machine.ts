import { availableParallelism, cpus, totalmem } from "node:os";
import { allowedCores, cgroupLimits } from "./cgroups.js";

/** What this process and its children may use: the host's, or a container's share of it. */
export interface Machine {
  readonly cores: number;
  readonly bytes: number;
}

const MB = 2 ** 20;
const MIN_DEFAULT_MEMORY = 128 * MB;
const MAX_DEFAULT_MEMORY = 4096 * MB;
/** What an executor takes beside its budget. */
const EXECUTOR_OVERHEAD = 200 * MB;
const DRIVER_MEMORY = 256 * MB;

function hostCores(root?: string): number {
  // These versions of libuv scale a quota by the cgroup's weight, and so may give one core where many are allowed.
  const allowed = /^1\.(49|50)\./.test(process.versions.uv) ? allowedCores(root) : undefined;
  return allowed ? Math.min(allowed, cpus().length || allowed) : availableParallelism();
}

/** A fraction of a core is dropped, as Node drops it where it knows the quota. `root` holds `proc` and `sys`. */
export function thisMachine(root?: string): Machine {
  const limits = cgroupLimits(root);
  return {
    cores: Math.max(1, Math.floor(Math.min(hostCores(root), limits.cores))),
    bytes: Math.min(totalmem(), process.constrainedMemory() || Number.POSITIVE_INFINITY, limits.bytes),
  };
}

/** Half of the memory, shared among the executors. */
export function defaultExecutorMemory({ bytes }: Machine, executors: number): number {
  return Math.floor(Math.max(MIN_DEFAULT_MEMORY, Math.min(MAX_DEFAULT_MEMORY, bytes / 2 / executors)));
}

/** What a context asks of the machine's memory. */
export interface MemoryNeeds {
  readonly executorMemory?: number;
  /** For processes other than the driver and its executors. */
  readonly otherMemory?: number;
}

/** An executor for each core, as far as they fit in memory beside the driver, and at least one. */
export function executorsThatFit(machine: Machine, { executorMemory, otherMemory = 0 }: MemoryNeeds): number {
  const room = machine.bytes - DRIVER_MEMORY - otherMemory;
  const fits = (executors: number): boolean =>
    executors * ((executorMemory ?? defaultExecutorMemory(machine, executors)) + EXECUTOR_OVERHEAD) <= room;
  let executors = machine.cores;
  while (executors > 1 && !fits(executors)) executors--;
  return executors;
}
