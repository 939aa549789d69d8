import { InputError } from "../errors.js";
import type { ByteSource } from "../fs/byte-source.js";
import { type RangeReader, readRange, sliceChunks } from "../fs/chunks.js";
import { isGzipName, refusePackedContent, refuseUnreadName, SIGNATURE_LENGTH } from "./codecs.js";
import { gunzip } from "./gzip.js";

export const DEFAULT_BUFFER_SIZE = 512 * 1024;
/** Reads start this small and double, so that a small file, or a look at one line, costs little. */
const FIRST_READ_BYTES = 16 * 1024;

/** The bytes of a file after decompression. */
export interface Content {
  path: string;
  read: RangeReader;
  /** False if every read must work its way from the start of the file. */
  seekable: boolean;
}

/** Reads a file as stored. `leastLength` is how long it was known to be when it was listed. */
export function storedBytes(
  path: string,
  source: ByteSource,
  bufferSize: number,
  leastLength = 0,
): RangeReader {
  const file = { path, source, bufferSize, leastLength };
  return (from, to) => chunksOf(file, from, to);
}

interface StoredFile {
  readonly path: string;
  readonly source: ByteSource;
  readonly bufferSize: number;
  readonly leastLength: number;
}

function* chunksOf(
  { path, source, bufferSize, leastLength }: StoredFile,
  from: number,
  to: number,
): Generator<Buffer> {
  for (let position = from; position < to; ) {
    const size = Math.min(Math.max(FIRST_READ_BYTES, position - from), bufferSize, to - position);
    const buffer = Buffer.allocUnsafe(size);
    const count = source.read(buffer, position);
    if (count === 0 && position < leastLength) {
      throw new InputError(
        `${path} had at least ${leastLength} bytes when it was listed, and is shorter now; run again once nothing is writing it`,
      );
    }
    if (count === 0) return;
    position += count;
    yield buffer.subarray(0, count);
  }
}

export function contentOf(path: string, stored: RangeReader): Content {
  refuseUnreadName(path);
  const seekable = !isGzipName(path);
  const read: RangeReader = seekable
    ? stored
    : (from, to) => sliceChunks(gunzip(path, stored(0, Infinity)), from, to);
  refusePackedContent(path, readRange(read, 0, SIGNATURE_LENGTH));
  return { path, read, seekable };
}
