import { type DatedFile, listDatedFiles } from "@rdd-ts/input-format/internal";
import { BadUsage } from "../ui/errors.js";
import type { Format, InputFlags } from "./flags.js";
import type { InputAccess } from "./input-access.js";
import { formatsOf } from "./input-formats.js";

/** The paths of a command line as a source takes them: a lone one may be a comma list. */
export function sourcePaths(paths: readonly string[]): string | readonly string[] {
  return paths.length === 1 ? paths[0] : paths;
}

export interface Input {
  readonly files: readonly DatedFile[];
  /** What the files' names, or else their first bytes, suggest. */
  readonly formats: readonly Format[];
  /** Whether `key=value` folders are read as fields. */
  readonly hivePartitioning: boolean;
}

/** Lists files as a source would. Unless the flags say, partition folders are read for Parquet, and where they must be. */
export async function listInput(
  paths: readonly string[],
  { format, recursive, blockSize, hivePartitioning }: InputFlags & { blockSize?: number },
  access: InputAccess,
  onWarning?: (cause: string, message: string) => void,
): Promise<Input> {
  if (paths.includes("")) throw new BadUsage("a path is empty");
  const warnings = new Map<string, string>();
  async function list(hivePartitioning: boolean): Promise<Input> {
    const options = {
      recursive,
      blockSize,
      hivePartitioning,
      fileSystem: access.fileSystem,
      onWarning: warnings.set.bind(warnings),
    };
    const files = await listDatedFiles(sourcePaths(paths), options).catch((error: Error) => {
      error.message = withFlagNames(error.message);
      throw error;
    });
    return { files, formats: format ? [format] : await formatsOf(files, access), hivePartitioning };
  }
  async function listAsNeeded(): Promise<Input> {
    const plain = await list(false).catch((error: Error) => {
      // If partition folders were not the cause, the next listing fails in the same way.
      if (error.name !== "InputError") throw error;
    });
    return plain && !plain.formats.includes("parquet") ? plain : list(true);
  }
  const input = await (hivePartitioning === undefined ? listAsNeeded() : list(hivePartitioning));
  for (const [cause, message] of warnings) onWarning?.(cause, message);
  return input;
}

/** Puts a source's advice in the terms of the command line. */
export function withFlagNames(message: string): string {
  return message
    .replace("recursive: true", "--recursive")
    .replace("hivePartitioning: true", "--hive-partitioning")
    .replace("hivePartitioning: false", "--no-hive-partitioning")
    .replace(" in sparkConf", " in --conf")
    .replace(/^columns names/, "--key names")
    .replace('int64: "bigint"', "--int64 bigint");
}
