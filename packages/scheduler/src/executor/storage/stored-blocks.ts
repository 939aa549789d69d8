import { closeSync, openSync } from "node:fs";
import { join } from "node:path";
import { LostBlockError } from "../../errors.js";
import type { StoredPart } from "../protocol/messages.js";
import type { BlockInput } from "../task.js";
import { CHECKSUM_BYTES, readBlock } from "./block-file.js";

const READ_AHEAD_BYTES = 32 * 1024;

/** The blocks of some parts, in order. No file stays open between blocks, so any number of inputs can be merged. */
export function storedBlocks(directory: string, dataset: number, parts: readonly StoredPart[]): BlockInput {
  let bytes = 0;
  for (const { extents } of parts)
    for (let i = 1; i < extents.length; i += 2) bytes += extents[i] - CHECKSUM_BYTES;
  return { bytes, [Symbol.iterator]: () => readParts(directory, dataset, parts) };
}

function* readParts(directory: string, dataset: number, parts: readonly StoredPart[]): Generator<Uint8Array> {
  const cursor = { part: 0, extent: 0 };
  while (cursor.part < parts.length) yield* readAhead(directory, dataset, parts, cursor);
}

/** The next blocks that lie in one file, which is opened once for them all. Moves `cursor` past them. */
function readAhead(
  directory: string,
  dataset: number,
  parts: readonly StoredPart[],
  cursor: { part: number; extent: number },
): Uint8Array[] {
  const { file } = parts[cursor.part];
  const blocks: Uint8Array[] = [];
  let fd: number | undefined;
  try {
    for (let bytes = 0; bytes < READ_AHEAD_BYTES && parts[cursor.part]?.file === file; ) {
      const { extents } = parts[cursor.part];
      if (cursor.extent < extents.length) {
        fd ??= openSync(join(directory, file), "r");
        blocks.push(readBlock(fd, extents[cursor.extent], extents[cursor.extent + 1]));
        bytes += extents[cursor.extent + 1];
        cursor.extent += 2;
      } else {
        cursor.part++;
        cursor.extent = 0;
      }
    }
    return blocks;
  } catch (error) {
    // Running out of file descriptors is this process's fault, not the block's.
    if ((error as NodeJS.ErrnoException).code === "EMFILE") throw error;
    throw new LostBlockError((error as Error).message, {
      dataset,
      partition: parts[cursor.part].partition,
      file,
    });
  } finally {
    if (fd !== undefined) closeSync(fd);
  }
}
