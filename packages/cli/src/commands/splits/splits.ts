import { asUsage, BadUsage } from "../../ui/errors.js";
import { printable } from "../../ui/printable.js";
import { printJson, printSections } from "../../ui/terminal/output.js";
import type { Format } from "../flags.js";
import type { InputAccess } from "../input-access.js";
import { listInput } from "../input-files.js";
import { onlyFormat } from "../input-formats.js";
import { withAccess } from "./access.js";
import { explain } from "./explain.js";
import type { SplitsFlags } from "./flags.js";
import { present } from "./output.js";
import { presentParquet } from "./parquet-output.js";
import { contentsIn, planParquet } from "./parquet-plan.js";
import type { PlannedFile } from "./split-plan.js";

interface Files {
  readonly files: readonly PlannedFile[];
  readonly formats: readonly Format[];
}

async function listedFiles(
  paths: readonly string[],
  flags: SplitsFlags,
  access: InputAccess,
): Promise<Files> {
  const { files, formats } = await listInput(paths, flags, access, (_, message) =>
    console.error("rdd-ts: %s", printable(message)),
  );
  return {
    formats,
    files: files.map(({ path, length, blockSize, splittable, blockLocations, partitionValues }) => ({
      ...{ path, length, blockSize, splittable, blockLocations },
      partitionValues: partitionValues && Object.fromEntries(partitionValues),
    })),
  };
}

async function filesOf(paths: readonly string[], flags: SplitsFlags, access: InputAccess): Promise<Files> {
  const { size, gzip, blockSize, format = "text" } = flags;
  if (paths.length > 0 === (size !== undefined)) {
    throw new BadUsage("give either paths or --size, as in: rdd splits --size 100 --min-partitions 8");
  }
  if (gzip && !size)
    throw new BadUsage("--gzip goes with --size; a real file is gzipped if its name ends in .gz");
  if (!size) return listedFiles(paths, flags, access);
  const files = size.map((length, i) => ({
    path: `file-${i + 1}${gzip ? ".gz" : ""}`,
    length,
    blockSize,
    splittable: !gzip,
  }));
  return { files, formats: [format] };
}

function checkTextFlags(format: Format, { api, minSize, maxSize, gzip }: SplitsFlags): void {
  if (format === "text" || (api === "old" && minSize === undefined && maxSize === undefined && !gzip)) return;
  throw new BadUsage(
    `--api, --min-size, --max-size and --gzip are for text; ${format}File takes --min-partitions and --block-size`,
  );
}

export function splits(paths: readonly string[], flags: SplitsFlags): Promise<void> {
  return withAccess(paths, flags, (access) => printSplits(paths, flags, access));
}

async function printSplits(paths: readonly string[], flags: SplitsFlags, access: InputAccess): Promise<void> {
  const { files, formats } = await filesOf(paths, flags, access);
  // CSV and JSON are cut as text is.
  const format =
    onlyFormat(formats.map((each) => (each === "csv" || each === "json" ? "text" : each))) ?? "text";
  checkTextFlags(format, flags);
  if (format === "parquet") {
    const contentOf = flags.size ? undefined : await contentsIn(files, access);
    const plan = asUsage(() => planParquet(files, flags, contentOf));
    return flags.json ? printJson(plan) : printSections(presentParquet(plan, flags));
  }
  const apis = flags.api === "both" ? (["old", "new"] as const) : [flags.api];
  const explanations = apis.map((api) => asUsage(() => explain(files, format, api, flags)));
  if (!flags.json) printSections(explanations.flatMap((each) => present(each, flags)));
  else if (flags.api === "both") printJson({ old: explanations[0], new: explanations[1] });
  else printJson(explanations[0]);
}
