export interface SkewFlags {
  readonly key?: readonly string[];
  readonly numeric?: boolean;
  readonly partitioner: "hash" | "range";
  readonly numPartitions?: number;
  readonly format?: "csv" | "json" | "text";
  readonly minPartitions?: number;
  readonly top: number;
  readonly master?: string;
  readonly all?: boolean;
  readonly json?: boolean;
}
