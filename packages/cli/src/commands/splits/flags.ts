export interface SplitsFlags {
  readonly size?: readonly number[];
  readonly gzip?: boolean;
  readonly minPartitions?: number;
  readonly api: "old" | "new" | "both";
  readonly blockSize?: number;
  readonly minSize?: number;
  readonly maxSize?: number;
  readonly recursive?: boolean;
  readonly all?: boolean;
  readonly json?: boolean;
}
