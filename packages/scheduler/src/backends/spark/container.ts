import { heapLimit } from "../../executor/node-flags.js";
import type { SparkConf } from "./options.js";
import { countIn, MB, megabytesIn } from "./properties.js";

/** What Spark asks for beside the heap, unless told. */
const MIN_OVERHEAD_MB = 384;
/** What a Node process takes beside its old space: the nursery, code and buffers. */
const NODE_EXTRA_MB = 192;

/** What one executor needs of a cluster. Sizes are in MiB. */
export interface Container {
  readonly cores: number;
  /** The JVM's. */
  readonly heap: number;
  /** The overhead that Spark would choose for that heap. */
  readonly defaultOverhead: number;
  /** The overhead that it would have had without Node. */
  readonly overhead: number;
  /** One for each task that runs at once. */
  readonly nodeProcesses: number;
  /** For each of them. */
  readonly node: number;
  /** Asked for only because it brings address space. */
  readonly padding: number;
  /** Spark adds it to the request by itself. */
  readonly offHeap: number;
}

export function containerOf(conf: SparkConf, nodeMemory: number): Container {
  const cores = countIn(conf, "spark.executor.cores") ?? 1;
  const heap = megabytesIn(conf, "spark.executor.memory") ?? 1024;
  const factor = Number(conf["spark.executor.memoryOverheadFactor"]) || 0.1;
  const least = megabytesIn(conf, "spark.executor.minMemoryOverhead") ?? MIN_OVERHEAD_MB;
  const defaultOverhead = Math.max(least, Math.floor(heap * factor));
  const hasOffHeap = conf["spark.memory.offHeap.enabled"]?.trim().toLowerCase() === "true";
  return {
    cores,
    heap,
    defaultOverhead,
    overhead: megabytesIn(conf, "spark.executor.memoryOverhead") ?? defaultOverhead,
    nodeProcesses: Math.ceil(cores / (countIn(conf, "spark.task.cpus") ?? 1)),
    node: Math.ceil(heapLimit(nodeMemory) / MB) + NODE_EXTRA_MB,
    padding: 0,
    offHeap: hasOffHeap ? (megabytesIn(conf, "spark.memory.offHeap.size", "b") ?? 0) : 0,
  };
}

/** The `spark.executor.memoryOverhead` to ask for. */
export function overheadOf({ overhead, nodeProcesses, node, padding }: Container): number {
  return overhead + nodeProcesses * node + padding;
}

/** A sentence that shows the sum. */
export function describeRequest(container: Container): string {
  const { heap, overhead, nodeProcesses, node, padding, offHeap } = container;
  const terms = [
    `${heap} for the JVM's heap`,
    `${overhead} for its overhead`,
    offHeap > 0 && `${offHeap} off its heap`,
    `${nodeProcesses} × ${node} for Node (executorMemory and ${NODE_EXTRA_MB} more, for each task at once)`,
    padding > 0 && `${padding} for address space`,
  ];
  const total = heap + offHeap + overheadOf(container);
  return `Each executor asks for ${total} MiB: ${terms.filter(Boolean).join(" + ")}.`;
}
