/**
 * Atomic output on a local file system. Tasks write into a hidden folder beside the target:
 *
 *     .rdd-ts-output-…/attempts/   every attempt's file
 *     .rdd-ts-output-…/new/        the chosen files, renamed to the target at the end
 *     .rdd-ts-output-…/old/<name>  the overwritten directory, between two renames
 *
 * If the driver is killed between those two renames, the next save beside it puts the old directory back.
 */
import {
  existsSync,
  mkdirSync,
  readdirSync,
  realpathSync,
  renameSync,
  rmSync,
  statSync,
  writeFileSync,
} from "node:fs";
import { basename, dirname, join, resolve, sep } from "node:path";
import { fileURLToPath } from "node:url";
import { createScratchFolder } from "@rdd-ts/scheduler";
import { onExit } from "signal-exit";
import { UsageError } from "../errors.js";
import type { OutputRequest, StagedOutput } from "./driver-file-system.js";
import { alreadyExists, holdsInput } from "./output-refusals.js";

function restoreOld(staging: string): void {
  const old = join(staging, "old");
  for (const name of existsSync(old) ? readdirSync(old) : []) {
    const place = join(dirname(staging), name);
    if (!existsSync(place)) renameSync(join(old, name), place);
  }
}

function checkTarget(target: string, { directory, overwrite, inputs }: OutputRequest): void {
  if (!existsSync(target)) return;
  if (!overwrite) throw alreadyExists(directory);
  const isInside = (path: string): boolean =>
    (path + sep).startsWith(target.endsWith(sep) ? target : target + sep);
  const isRead = (path: string): boolean =>
    existsSync(path) &&
    [realpathSync(path), join(realpathSync(dirname(path)), basename(path))].some(isInside);
  const input = inputs.find(isRead);
  if (input) throw holdsInput(directory, input);
  if (isInside(realpathSync("."))) {
    throw new UsageError(
      `Cannot overwrite ${directory}: it holds the working directory. Save to a directory of its own.`,
    );
  }
  if (statSync(target).dev !== statSync(dirname(target)).dev) {
    throw new UsageError(`Cannot replace ${directory}: it is a mount point. Save to a directory inside it.`);
  }
}

export function stageLocalOutput(request: OutputRequest): StagedOutput {
  const { directory } = request;
  const path = resolve(/^file:/i.test(directory) ? fileURLToPath(directory) : directory);
  const target = existsSync(path) ? realpathSync(path) : path;
  checkTarget(target, request);
  let staging: string;
  try {
    staging = createScratchFolder(dirname(target), ".rdd-ts-output", restoreOld);
  } catch (error) {
    const { code } = error as NodeJS.ErrnoException;
    throw new UsageError(
      `Cannot write ${directory} (${code}). Check that ${dirname(target)} is a writable directory with room.`,
    );
  }
  const [folder, fresh, old] = ["attempts", "new", "old"].map((name) => join(staging, name));
  const cleanUp = (): void => {
    restoreOld(staging);
    rmSync(staging, { recursive: true, force: true, maxRetries: 3 });
  };
  const removeExitHook = onExit(cleanUp, { alwaysLast: true });
  for (const each of [folder, fresh, old]) mkdirSync(each);
  return {
    target,
    folder,
    async commit(files): Promise<void> {
      for (const [attempt, name] of files) renameSync(join(folder, attempt), join(fresh, name));
      writeFileSync(join(fresh, "_SUCCESS"), "");
      // Another job may have written the directory in the meantime.
      checkTarget(target, request);
      if (existsSync(target)) renameSync(target, join(old, basename(target)));
      renameSync(fresh, target);
    },
    async close(): Promise<void> {
      removeExitHook();
      cleanUp();
    },
  };
}
