import type { BackendOptions } from "../backend.js";

export type SparkConf = Readonly<Record<string, string>>;

export interface SparkOptions extends BackendOptions {
  /** As `parseMaster` accepts it. */
  readonly master: string;
  readonly appName: string;
  /** Properties for `spark-submit`. */
  readonly sparkConf?: SparkConf;
  /** Whether to send this process's `node` to the executors. Default: they use their own. */
  readonly shipNode?: boolean;
}

/** The properties that rdd-ts adds to Spark's. */
export const NODE_PROPERTY = "spark.rdd-ts.node";
export const MASTER_TIMEOUT_PROPERTY = "spark.rdd-ts.masterTimeout";
export const EXECUTOR_TIMEOUT_PROPERTY = "spark.rdd-ts.executorTimeout";
export const LOG_PROPERTY = "spark.rdd-ts.log";
export const WASM_MEMORY_PROPERTY = "spark.rdd-ts.wasmMemory";
