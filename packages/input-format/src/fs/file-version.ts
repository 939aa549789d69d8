/**
 * Splits are cut when files are listed, and are wrong for any other content. So a task reads a file only as it was
 * then, and fails if it cannot.
 *
 * A log that is being appended to must stay readable, yet its length and time cannot tell it from a file that was
 * rewritten. Its inode and a checksum of both ends of the listed bytes can. That costs a read, so only the newest files
 * are sampled.
 */
import { crc32 } from "node:zlib";
import { InputError } from "../errors.js";
import { FIRST_READ_BYTES } from "./buffered-reader.js";
import type { ByteSource, FileStatus, OpenFile } from "./file-system.js";
import { findFileSystem } from "./file-systems.js";

const SAMPLED_FILES = 100;
const END_BYTES = 4096;

export interface FileVersion {
  readonly length: number;
  readonly modificationTime: number | undefined;
  readonly sample?: { readonly checksum: number; readonly inode: number | undefined };
}

type Listed = Pick<FileStatus, "path" | "length" | "modificationTime">;

/** The versions of files that have just been listed, by path. */
export function versionsOf(files: readonly Listed[]): Map<string, FileVersion> {
  const byAge = files.toSorted((a, b) => (b.modificationTime ?? 0) - (a.modificationTime ?? 0));
  return new Map(
    byAge.map((file, rank) => {
      const sample = rank < SAMPLED_FILES ? sampleOnDriver(file) : undefined;
      return [file.path, { length: file.length, modificationTime: file.modificationTime, sample }];
    }),
  );
}

function sampleOnDriver({ path, length }: Listed): FileVersion["sample"] {
  let file: OpenFile | undefined;
  try {
    file = findFileSystem(path, {})?.open(path);
    return file && { checksum: checksumOf(file, length), inode: file.status().inode };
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

export function growthWarning(path: string, { length }: FileVersion): string {
  return `${path} has grown since it was listed with ${length} bytes, and what was added may not be read; make the RDD again to read all of it`;
}

/** Checks an open file against its listed version, now and on closing, so that a change in between is found too. */
export function openVersion(
  path: string,
  file: OpenFile,
  listed: FileVersion,
  onGrowth: () => void,
): ByteSource {
  function check(): void {
    const { length, modificationTime, inode } = file.status();
    const { sample } = listed;
    const isAsListed = length === listed.length && modificationTime === listed.modificationTime;
    const hasGrown = length > listed.length && sample !== undefined && inode === sample.inode;
    if ((isAsListed || hasGrown) && (!sample || checksumOf(file, listed.length) === sample.checksum)) {
      if (hasGrown) onGrowth();
      return;
    }
    const how =
      length === listed.length ? "it was written again" : `it had ${listed.length} bytes, and has ${length}`;
    throw new InputError(
      `${path} changed after it was listed: ${how}; make the RDD again to read it as it is now, once nothing is writing it`,
    );
  }

  try {
    check();
  } catch (error) {
    file.close();
    throw error;
  }
  return {
    read: (into, position): number => file.read(into, position),
    close(): void {
      try {
        // A small file is read in one go, straight after the first check.
        if (listed.length >= FIRST_READ_BYTES) check();
      } finally {
        file.close();
      }
    },
  };
}
