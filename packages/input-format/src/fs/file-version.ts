/**
 * Splits are cut when files are listed, and are wrong for any other content. So a task reads a file only as it was
 * then, and fails if it cannot.
 *
 * A log that is being appended to must stay readable, yet its length and time cannot tell it from a file that was
 * rewritten. A checksum of both ends of the listed bytes can. That costs a read, so only the newest files get one.
 */
import { crc32 } from "node:zlib";
import { InputError } from "../errors.js";
import type { ByteSource, FileStatus, OpenFile } from "./file-system.js";
import { findFileSystem } from "./file-systems.js";

const CHECKSUMMED_FILES = 100;
const END_BYTES = 4096;

export interface FileVersion {
  readonly length: number;
  readonly modificationTime: number | undefined;
  readonly checksum: number | undefined;
}

type Listed = Pick<FileStatus, "path" | "length" | "modificationTime">;

/** The versions of files that have just been listed, by path. */
export function versionsOf(files: readonly Listed[]): Map<string, FileVersion> {
  const byAge = files.toSorted((a, b) => (b.modificationTime ?? 0) - (a.modificationTime ?? 0));
  return new Map(
    byAge.map((file, rank) => {
      const checksum = rank < CHECKSUMMED_FILES ? checksumOnDriver(file) : undefined;
      return [file.path, { length: file.length, modificationTime: file.modificationTime, checksum }];
    }),
  );
}

function checksumOnDriver({ path, length }: Listed): number | undefined {
  let file: ByteSource | undefined;
  try {
    file = findFileSystem(path, {})?.open(path);
    return file && checksumOf(file, length);
  } catch {
    // The task that reads it will say what is wrong.
    return undefined;
  } finally {
    file?.close();
  }
}

function checksumOf(file: ByteSource, length: number): number {
  const end = new Uint8Array(Math.min(length, END_BYTES));
  const sumAt = (position: number, sum: number): number =>
    crc32(end.subarray(0, file.read(end, position)), sum);
  return sumAt(length - end.length, sumAt(0, 0));
}

/** Shows an open file as it was listed. It is checked now and on closing, so that a change in between is found too. */
export function openVersion(
  path: string,
  file: OpenFile,
  listed: FileVersion,
  onGrowth: () => void,
): ByteSource {
  function check(): void {
    const { length, modificationTime } = file.status();
    const isAsListed = length === listed.length && modificationTime === listed.modificationTime;
    const hasGrown = length > listed.length;
    if (listed.checksum === undefined ? isAsListed : (isAsListed || hasGrown) && hasSameEnds()) {
      if (hasGrown) onGrowth();
      return;
    }
    const how =
      length === listed.length ? "it was written again" : `it had ${listed.length} bytes, and has ${length}`;
    throw new InputError(
      `${path} changed after it was listed: ${how}; make the RDD again to read it as it is now, once nothing is writing it`,
    );
  }
  const hasSameEnds = (): boolean => checksumOf(file, listed.length) === listed.checksum;

  try {
    check();
  } catch (error) {
    file.close();
    throw error;
  }
  return {
    read(into: Uint8Array, position: number): number {
      const left = listed.length - position;
      return left <= 0 ? 0 : file.read(left < into.length ? into.subarray(0, left) : into, position);
    },
    close(): void {
      try {
        check();
      } finally {
        file.close();
      }
    },
  };
}
