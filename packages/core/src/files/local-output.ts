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
import { basename, dirname, join, resolve } from "node:path";
import { toLocalPath } from "@rdd-ts/input-format/internal";
import { createScratchFolder } from "@rdd-ts/scheduler/internal";
import { onExit } from "signal-exit";
import { UsageError } from "../errors.js";
import type { OutputRequest, StagedOutput } from "./driver-file-system.js";
import { alreadyExists, holdsInput, lostRace } from "./output-refusals.js";

function restoreOld(staging: string): void {
  const old = join(staging, "old");
  for (const name of existsSync(old) ? readdirSync(old) : []) {
    const place = join(dirname(staging), name);
    if (!existsSync(place)) renameSync(join(old, name), place);
  }
}

function identityOf(path: string): string | undefined {
  const stats = statSync(path, { bigint: true, throwIfNoEntry: false });
  return stats && `${stats.dev}:${stats.ino}`;
}

/** The first of `paths` that is `directory` or is reached through it, however either is spelt. */
function findInside(directory: string, paths: readonly string[]): string | undefined {
  const wanted = identityOf(directory);
  const outside = new Set<string>();
  const passesThrough = (start: string): boolean => {
    for (let path = start; !outside.has(path); path = dirname(path)) {
      if (identityOf(path) === wanted) return true;
      outside.add(path);
    }
    return false;
  };
  return paths.find(
    (path) => existsSync(path) && [path, realpathSync(dirname(path)), realpathSync(path)].some(passesThrough),
  );
}

/** Tells one save's output from another's. */
function stampOf(directory: string): string | undefined {
  if (!existsSync(directory)) return undefined;
  const marker = join(directory, "_SUCCESS");
  return `${identityOf(directory)}:${existsSync(marker) && statSync(marker).mtimeMs}`;
}

function checkTarget(target: string, { directory, overwrite, inputs }: OutputRequest): void {
  if (!existsSync(target)) return;
  if (!overwrite) throw alreadyExists(directory);
  const input = findInside(target, inputs);
  if (input) throw holdsInput(directory, input);
  if (findInside(target, [resolve(".")])) {
    throw new UsageError(
      `Cannot overwrite ${directory}: it holds the working directory. Save to a directory of its own.`,
    );
  }
  if (statSync(target).dev !== statSync(dirname(target)).dev) {
    throw new UsageError(`Cannot replace ${directory}: it is a mount point. Save to a directory inside it.`);
  }
}

/** False if another process has taken the source or filled the destination. */
function renamed(from: string, to: string): boolean {
  try {
    renameSync(from, to);
    return true;
  } catch (error) {
    if (/^(ENOENT|ENOTEMPTY|EEXIST)$/.test((error as NodeJS.ErrnoException).code ?? "")) return false;
    throw error;
  }
}

export function stageLocalOutput(request: OutputRequest): StagedOutput {
  const { directory, overwrite } = request;
  const path = resolve(toLocalPath(directory));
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
  const stamp = stampOf(target);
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
      const aside = join(old, basename(target));
      const isUntouched =
        stampOf(target) === stamp &&
        (stamp === undefined || (overwrite && renamed(target, aside) && stampOf(aside) === stamp));
      if (!isUntouched || !renamed(fresh, target))
        throw overwrite ? lostRace(directory) : alreadyExists(directory);
    },
    async close(): Promise<void> {
      removeExitHook();
      cleanUp();
    },
  };
}
