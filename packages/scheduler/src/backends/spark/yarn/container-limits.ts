import { ExecutorLostError, SparkError, TaskError } from "../../../errors.js";
import { type Container, describeRequest } from "../container.js";
import { WASM_MEMORY_PROPERTY } from "../options.js";

/** Spark's reason for a lost executor. */
const KILLED = /killed by YARN for exceeding (physical|virtual) memory limits\.(?: ([^,]*? memory used))?/;
/** Spark's own check, before it submits. */
const TOO_MUCH_MEMORY = /Required executor memory .* is above the max threshold \((\d+) MB\)/;
/** The ResourceManager's answer to the application master. */
const TOO_MANY_CORES = /Requested resource type=\[vcores\].*?maximum allowed allocation=<[^>]*vCores:(\d+)/;

const REMEDIES: Record<string, string> = {
  physical:
    "Buffers, native addons and child processes are outside executorMemory: hold less in them, or make room " +
    "by raising spark.executor.memoryOverhead in sparkConf.",
  virtual:
    "Child processes, worker threads and WebAssembly memories each reserve address space: start fewer, lower " +
    `${WASM_MEMORY_PROPERTY}, or raise spark.executor.memoryOverhead in sparkConf, of which each MiB allows 2.1 more.`,
};

function isForLackOfExecutors(error: unknown): boolean {
  return (
    error instanceof SparkError || (error instanceof TaskError && error.cause instanceof ExecutorLostError)
  );
}

/** Learns when YARN refuses or kills a container for its size, and says so in place of the error that follows. */
export class ContainerLimits {
  private last: { readonly message: string; readonly at: number } | undefined;

  constructor(private readonly container: Container) {}

  /** Takes a line of Spark's log, or its reason for a lost executor. */
  read(text: string): void {
    const message = this.explanationOf(text);
    if (message) this.last = { message, at: performance.now() };
  }

  /** The error to give for work that began at `since`, by `performance.now()`, and failed. */
  explain(error: unknown, since: number): unknown {
    if (!this.last || this.last.at < since || !isForLackOfExecutors(error)) return error;
    return new SparkError(this.last.message, { cause: error });
  }

  private explanationOf(text: string): string | undefined {
    const killed = KILLED.exec(text);
    if (killed) {
      const [, kind, use] = killed;
      const cause = `YARN killed an executor for exceeding its ${kind} memory${use ? ` (${use})` : ""}.`;
      return `${cause} ${describeRequest(this.container)} ${REMEDIES[kind]}`;
    }
    const memory = TOO_MUCH_MEMORY.exec(text)?.[1];
    if (memory) {
      const orCores = this.container.nodeProcesses > 1 ? " or spark.executor.cores (--executor-cores)" : "";
      return (
        `YARN gives a container at most ${memory} MiB. ${describeRequest(this.container)} Lower executorMemory ` +
        `(--executor-memory)${orCores}, and ask for more executors; or have the cluster's ` +
        "yarn.scheduler.maximum-allocation-mb raised."
      );
    }
    const cores = TOO_MANY_CORES.exec(text)?.[1];
    return (
      cores &&
      `YARN gives a container at most ${cores} cores, and each executor asks for ${this.container.cores}. Lower ` +
        "spark.executor.cores (--executor-cores), and ask for more executors; or have the cluster's " +
        "yarn.scheduler.maximum-allocation-vcores raised."
    );
  }
}
