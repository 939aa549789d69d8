import { closeSync, openSync } from "node:fs";
import { join } from "node:path";
import type { StoredPart, TaskFailure } from "../protocol/messages.js";
import { CHECKSUM_BYTES, readBlock } from "../storage/block-file.js";
import type { BlockInput } from "./task.js";

/** A stored block is missing or corrupt. The scheduler recomputes it. */
export class LostBlockError extends Error {
  override readonly name = "LostBlockError";

  constructor(
    readonly lost: NonNullable<TaskFailure["lost"]>,
    cause: Error,
  ) {
    super(cause.message);
  }
}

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
        throw new LostBlockError({ dataset, partition, file }, error as Error);
      } finally {
        if (fd !== undefined) closeSync(fd);
      }
      yield block;
    }
  }
}
