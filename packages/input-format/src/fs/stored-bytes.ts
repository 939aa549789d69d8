import { InputError } from "../errors.js";
import type { RangeReader } from "./chunks.js";
import type { ByteSource } from "./file-system.js";

export const DEFAULT_BUFFER_SIZE = 512 * 1024;
/** Reads start this small and double, so that a small file, or a look at one line, costs little. */
const FIRST_READ_BYTES = 16 * 1024;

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
