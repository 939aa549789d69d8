import type { ContextFlags } from "../context-flags.js";
import type { InputFlags } from "../flags.js";

export interface SkewFlags extends InputFlags, ContextFlags {
  readonly key?: readonly string[];
  readonly numeric?: boolean;
  readonly partitioner: "hash" | "range";
  readonly numPartitions?: number;
  readonly int64?: "number" | "bigint";
  readonly minPartitions?: number;
  readonly top: number;
  readonly all?: boolean;
  readonly json?: boolean;
}
