// The hidden folder beside a save's target, in which its output is put together.
import { randomUUID } from "node:crypto";
import { chmodSync, existsSync, mkdirSync, statSync } from "node:fs";
import { dirname, join, resolve } from "node:path";
import { type FolderFileSystem, parentOf } from "@rdd-ts/input-format/internal";
import { createScratchFolder, onExit, removeFolder } from "@rdd-ts/scheduler/internal";
import { unlessHeld } from "../../../../../common/held-files.js";
import { UsageError } from "../../errors.js";
import { isRoot, type Target } from "./output-committer.js";
import { restoreOld } from "./recovery.js";
import { windowsNameFault } from "./windows-names.js";

const PREFIX = ".rdd-ts-output";

export interface Staging {
  readonly folder: string;
  /** Where in it tasks write. */
  readonly attempts: string;
  remove(): Promise<void>;
}

export async function remoteStaging(fs: FolderFileSystem, { path, directory }: Target): Promise<Staging> {
  const parent = parentOf(path);
  if (!parent) throw isRoot(directory);
  const folder = `${parent}/${PREFIX}-${randomUUID()}`;
  const attempts = `${folder}/attempts`;
  // A hidden leftover does no harm, and must not hide the error that the job failed with.
  const remove = (): Promise<void> => fs.delete(folder).catch(() => {});
  await fs.deleteOnExit?.(folder);
  await fs.mkdirs(attempts).catch(async (error) => {
    // A quota may have had room for the outer folder.
    await remove();
    throw error;
  });
  return { folder, attempts, remove };
}

export function cannotWrite(directory: string, parent: string, systemError: unknown): UsageError {
  const { code } = systemError as NodeJS.ErrnoException;
  return new UsageError(
    `Cannot write ${directory} (${code}). Check that ${parent} is a writable directory with room.`,
  );
}

async function checkReplaceable(fs: FolderFileSystem, { path, directory }: Target): Promise<void> {
  const fault = process.platform === "win32" && windowsNameFault(path);
  if (fault) throw new UsageError(`Cannot write ${directory}: ${fault}`);
  if (await fs.findInside(path, [resolve(".")])) {
    throw new UsageError(
      `Cannot overwrite ${directory}: it holds the working directory. Save to a directory of its own.`,
    );
  }
  if (dirname(path) === path) throw isRoot(directory);
  const existing = existsSync(path) && statSync(path, { throwIfNoEntry: false });
  if (existing && existing.dev !== statSync(dirname(path)).dev) {
    throw new UsageError(`Cannot replace ${directory}: it is a mount point. Save to a directory inside it.`);
  }
}

/** Lets executors that run as another user write: in an open folder whose name only tasks are told. */
function openToAll(attempts: string): string {
  const open = join(attempts, randomUUID());
  mkdirSync(open);
  chmodSync(open, 0o777);
  for (const above of [attempts, dirname(attempts)]) chmodSync(above, 0o711);
  return open;
}

/** A folder that is cleaned up when the driver exits or, if it is killed, by the next save beside it. */
export async function localStaging(
  fs: FolderFileSystem,
  target: Target,
  isShared: boolean,
): Promise<Staging> {
  await checkReplaceable(fs, target);
  const parent = dirname(target.path);
  let folder: string;
  try {
    folder = createScratchFolder(parent, PREFIX, restoreOld);
  } catch (error) {
    throw cannotWrite(target.directory, parent, error);
  }
  const cleanUp = (): void => {
    restoreOld(folder);
    removeFolder(folder);
  };
  const removeExitHook = onExit(() => unlessHeld(cleanUp), { alwaysLast: true });
  const attempts = join(folder, "attempts");
  mkdirSync(attempts);
  return {
    folder,
    attempts: isShared ? openToAll(attempts) : attempts,
    async remove(): Promise<void> {
      removeExitHook();
      cleanUp();
    },
  };
}
