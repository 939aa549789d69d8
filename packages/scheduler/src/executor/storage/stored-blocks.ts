import { closeSync, openSync } from "node:fs";
import { join } from "node:path";
import { LostBlockError } from "../../errors.js";
import type { StoredPart } from "../protocol/messages.js";
import type { BlockInput } from "../task.js";
import { CHECKSUM_BYTES, readBlock } from "./block-file.js";

/** The blocks of some parts, in order. No file stays open between blocks, so any number of inputs can be merged. */
export function storedBlocks(directory: string, dataset: number, parts: readonly StoredPart[]): BlockInput {
  let bytes = 0;
  for (const { extents } of parts)
    for (let i = 1; i < extents.length; i += 2) bytes += extents[i] - CHECKSUM_BYTES;
  return { bytes, [Symbol.iterator]: () => readParts(directory, dataset, parts) };
}

function* readParts(directory: string, dataset: number, parts: readonly StoredPart[]): Generator<Uint8Array> {
  for (const { partition, file, extents } of parts) {
    for (let i = 0; i < extents.length; i += 2) {
      let fd: number | undefined;
      let block: Uint8Array;
      try {
        fd = openSync(join(directory, file), "r");
        block = readBlock(fd, extents[i], extents[i + 1]);
      } catch (error) {
        // Running out of file descriptors is this process's fault, not the block's.
        if ((error as NodeJS.ErrnoException).code === "EMFILE") throw error;
        throw new LostBlockError((error as Error).message, { dataset, partition, file });
      } finally {
        if (fd !== undefined) closeSync(fd);
      }
      yield block;
    }
  }
}
