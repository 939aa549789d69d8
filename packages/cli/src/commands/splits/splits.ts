import { type InputFile, listFiles, type SplitSource } from "@rdd-ts/input-format";
import { asUsage, BadUsage } from "../../ui/errors.js";
import { printable } from "../../ui/printable.js";
import { printJson, printSections } from "../../ui/terminal/output.js";
import { sourcePaths } from "../source-paths.js";
import { explain } from "./explain.js";
import type { SplitsFlags } from "./flags.js";
import { present } from "./output.js";

function localFiles(paths: readonly string[], { recursive, blockSize }: SplitsFlags): Promise<InputFile[]> {
  if (paths.includes("")) throw new BadUsage("a path is empty");
  const onWarning = (_: string, message: string): void => console.error("rdd-ts: %s", printable(message));
  return listFiles(sourcePaths(paths), { recursive, blockSize, onWarning }).catch((error: Error) => {
    error.message = error.message.replace("pass recursive: true", "pass --recursive");
    throw error;
  });
}

async function filesOf(paths: readonly string[], flags: SplitsFlags): Promise<readonly SplitSource[]> {
  const { size, gzip, blockSize } = flags;
  if (paths.length > 0 === (size !== undefined)) {
    throw new BadUsage("give either paths or --size, as in: rdd splits --size 100 --min-partitions 8");
  }
  if (gzip && !size)
    throw new BadUsage("--gzip goes with --size; a real file is gzipped if its name ends in .gz");
  if (!size) return localFiles(paths, flags);
  return size.map((length, i) => ({
    path: `file-${i + 1}${gzip ? ".gz" : ""}`,
    length,
    blockSize,
    splittable: !gzip,
  }));
}

export async function splits(paths: readonly string[], flags: SplitsFlags): Promise<void> {
  const files = await filesOf(paths, flags);
  const apis = flags.api === "both" ? (["old", "new"] as const) : [flags.api];
  const explanations = apis.map((api) => asUsage(() => explain(files, api, flags)));
  if (!flags.json) printSections(explanations.flatMap((each) => present(each, flags)));
  else if (flags.api === "both") printJson({ old: explanations[0], new: explanations[1] });
  else printJson(explanations[0]);
}
