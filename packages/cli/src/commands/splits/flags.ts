import type { InputFlags } from "../flags.js";

export interface SplitsFlags extends InputFlags {
  readonly size?: readonly number[];
  readonly gzip?: boolean;
  readonly minPartitions?: number;
  readonly api: "old" | "new" | "both";
  readonly blockSize?: number;
  readonly minSize?: number;
  readonly maxSize?: number;
  readonly conf?: [key: string, value: string][];
  readonly all?: boolean;
  readonly json?: boolean;
}
