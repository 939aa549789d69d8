// A stream of bytes is an iterable of buffers. A buffer is never reused, so a reader may keep it.

/** The bytes `[from, to)` of a stream. */
export function* sliceChunks(chunks: Iterable<Buffer>, from: number, to: number): Generator<Buffer> {
  let position = 0;
  for (const chunk of chunks) {
    const part = chunk.subarray(Math.max(0, from - position), to - position);
    if (part.length > 0) yield part;
    position += chunk.length;
    if (position >= to) return;
  }
}

/** Reads the bytes `[from, to)` of a stream; `to` may lie past its end. */
export type RangeReader = (from: number, to: number) => Iterable<Buffer>;

export function readRange(read: RangeReader, from: number, to: number): Buffer {
  return Buffer.concat([...read(from, to)]);
}
