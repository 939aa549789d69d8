import type { ClusterFlags } from "../flags.js";

export interface ParallelismFlags extends ClusterFlags {
  readonly master?: string;
  readonly executorMemory?: number;
  readonly json?: boolean;
}
