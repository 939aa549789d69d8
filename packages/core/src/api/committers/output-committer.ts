/**
 * A committer makes a save's files appear once its job has succeeded. Tasks write where no reader looks, every attempt
 * its own files, and the driver hands the committer those of the attempts that counted. There are two:
 *
 *     rename-committer.ts   local and Hadoop file systems: files are put together in a hidden folder, and moved
 *     upload-committer.ts   object stores: files are uploaded to their final keys, and the uploads completed
 *
 * A whole directory is replaced only if it is as it was when the save began. So of two saves that race, the first to
 * commit wins, and the other fails. With `overwrite: "partitions"`, each folder is that of the last to commit.
 */
import type { FileSystem } from "@rdd-ts/input-format/internal";
import { UsageError } from "../../errors.js";
import type { Attempt, Destination } from "../../runtime/saving/write-args.js";

export interface OutputRequest {
  readonly directory: string;
  readonly overwrite: boolean | "partitions";
  readonly partitionBy: readonly string[];
  /** The files that the job reads, whose directory must not be overwritten. */
  readonly inputs: readonly string[];
}

/** A save's directory, in its full spelling and as the user wrote it. */
export interface Target {
  readonly path: string;
  readonly directory: string;
}

export interface OutputCommitter {
  readonly target: Target;
  readonly destination: Destination;
  /** Puts the files in place, removes what they replace, and writes `_SUCCESS`. */
  commit(files: readonly Attempt[]): Promise<void>;
  /** Why the job failed, if that may be because a racing save has won, and cleared its attempts away. */
  lostRace?(): Promise<Error | undefined>;
  /** Removes what is left over. Always call it. */
  close(): Promise<void>;
}

export const SUCCESS = "_SUCCESS";

export function alreadyExists(directory: string): UsageError {
  return new UsageError(`${directory} already exists. Pass { overwrite: true } to replace it.`);
}

export function lostRace(directory: string): UsageError {
  return new UsageError(
    `Cannot overwrite ${directory}: another save or program changed it while this save ran, and that change stands. ` +
      "Save again, or give each save a directory of its own.",
  );
}

export function isRoot(directory: string): UsageError {
  return new UsageError(`Cannot replace ${directory}: it is a root. Save to a directory inside it.`);
}

/** Refuses a target that is there, and may not be replaced as a whole. */
export async function checkOverwrite(fs: FileSystem, path: string, request: OutputRequest): Promise<void> {
  const { directory, overwrite, inputs } = request;
  if (!overwrite) throw alreadyExists(directory);
  const input = await fs.findInside(path, inputs);
  if (!input) return;
  throw new UsageError(
    `Cannot overwrite ${directory}: the job reads ${input} from it. Save to another directory.`,
  );
}

/** The folders that hold some files, as in `day=1/hour=2`. */
export function foldersOf(files: readonly Attempt[]): string[] {
  const folders = files.map(({ name }) => name.slice(0, Math.max(0, name.lastIndexOf("/"))));
  return [...new Set(folders)].filter(Boolean).sort();
}

/** The end of this process's latest turn at changing each place. */
const lastTurns = new Map<string, Promise<unknown>>();

/** Saves of one process to one `place` never race. */
export function inTurn(place: string, change: () => Promise<void>): Promise<void> {
  const turn = Promise.resolve(lastTurns.get(place)).then(change);
  const end: Promise<unknown> = turn
    .catch(() => {})
    .then(() => lastTurns.get(place) === end && lastTurns.delete(place));
  lastTurns.set(place, end);
  return turn;
}
