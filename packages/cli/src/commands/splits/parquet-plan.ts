import type { FileSplit } from "@rdd-ts/input-format";
import {
  forEachAtOnce,
  getFilePartitions,
  inspectParquet,
  MAX_PARTITION_BYTES,
  maxSplitBytes,
  packLocations,
} from "@rdd-ts/input-format/internal";
import { counted, grouped } from "../../ui/format.js";
import { sum } from "../../ui/statistics.js";
import type { InputAccess } from "../input-access.js";
import type { SplitsFlags } from "./flags.js";
import { localParallelism, type PlannedFile } from "./split-plan.js";

/** Unknown for the files of `--size`. */
interface Content {
  readonly rowGroups?: number;
  readonly rows?: number;
}

interface Partition extends Content {
  readonly length: number;
  /** Only where files have block locations. */
  readonly hosts?: string[];
  readonly splits: readonly (FileSplit & Content)[];
}

/** The partitions that `parquetFile` makes of some files, and why. */
export interface ParquetPlan extends Content {
  readonly format: "parquet";
  readonly minPartitions: number;
  readonly totalSize: number;
  readonly blockSize: number;
  readonly splitSize: number;
  readonly files: readonly PlannedFile[];
  readonly partitions: readonly Partition[];
  readonly advice: readonly string[];
}

export function planParquet(
  files: readonly PlannedFile[],
  flags: SplitsFlags,
  contentOf?: (split: FileSplit) => Content,
): ParquetPlan {
  const { minPartitions = localParallelism(), blockSize = MAX_PARTITION_BYTES } = flags;
  const rule = { minPartitions, maxPartitionBytes: blockSize };
  const packs = getFilePartitions(files, rule);
  const hosts = files.some((file) => file.blockLocations) ? packLocations(packs, files) : [];
  const partitions = packs.map((packed, i) => {
    const splits = packed.map((split) => ({ ...split, ...contentOf?.(split) }));
    return { length: sum(splits.map(({ length }) => length)), ...totalOf(splits), hosts: hosts[i], splits };
  });
  return {
    format: "parquet",
    minPartitions,
    totalSize: sum(files.map(({ length }) => length)),
    blockSize,
    splitSize: maxSplitBytes(files, rule),
    ...totalOf(partitions),
    files: files.map(({ path, length, partitionValues }) => ({ path, length, partitionValues })),
    partitions,
    advice: adviseOn(partitions),
  };
}

/** Reads each file's footer once. */
export async function contentsIn(
  files: readonly PlannedFile[],
  access: InputAccess,
): Promise<(split: FileSplit) => Content> {
  const footers = new Map<string, ReturnType<typeof inspectParquet>>();
  await forEachAtOnce(files, async ({ path, length }) =>
    footers.set(path, await access.peek({ path, length }, (source) => inspectParquet(path, length, source))),
  );
  return (split) => {
    const rows = footers.get(split.path)?.rowsOfGroupsIn(split) ?? [];
    return { rowGroups: rows.length, rows: sum(rows) };
  };
}

function totalOf(parts: readonly Content[]): Content {
  if (parts.some(({ rows }) => rows === undefined)) return {};
  return {
    rowGroups: sum(parts.map(({ rowGroups = 0 }) => rowGroups)),
    rows: sum(parts.map(({ rows = 0 }) => rows)),
  };
}

function adviseOn(partitions: ParquetPlan["partitions"]): string[] {
  const isCut = partitions.some(({ splits }) => splits.some(({ start }) => start > 0));
  const idle = partitions.filter(({ rows }) => rows === 0).length;
  if (!isCut || idle === 0) return [];
  return [
    `A row group cannot be split, so ${grouped(idle)} of the ${counted(partitions.length, "partition")} will have no rows. ` +
      "Write smaller row groups, or call repartition(n) after reading.",
  ];
}
