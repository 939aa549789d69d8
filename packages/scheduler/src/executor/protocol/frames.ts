/**
 * A frame is two big-endian 32-bit lengths, then a message as JSON, then a body of opaque bytes.
 * It is this plain so that the JVM can speak it too.
 */
export interface Frame<Message> {
  readonly message: Message;
  readonly body: Buffer;
}

const PREFIX_BYTES = 8;
/** Up to this size, copying a body is cheaper than a write of its own. */
const MAX_COPIED_BYTES = 2048;
const MIN_READ_BYTES = 2048;

/** The pieces of a frame, to be written in order. A small frame is one piece. */
export function encodeFrame(message: object, body: readonly Uint8Array[] = []): Uint8Array[] {
  const json = JSON.stringify(message);
  const jsonBytes = Buffer.byteLength(json);
  const bodyBytes = body.reduce((sum, piece) => sum + piece.length, 0);
  const isSmall = bodyBytes <= MAX_COPIED_BYTES;
  const head = Buffer.allocUnsafe(PREFIX_BYTES + jsonBytes + (isSmall ? bodyBytes : 0));
  head.writeUInt32BE(jsonBytes, 0);
  head.writeUInt32BE(bodyBytes, 4);
  let end = PREFIX_BYTES + head.write(json, PREFIX_BYTES);
  if (!isSmall) return [head, ...body.filter((piece) => piece.length > 0)];
  for (const piece of body) {
    head.set(piece, end);
    end += piece.length;
  }
  return [head];
}

/** Cuts a stream of chunks into frames. Bodies may point into the chunks, so those must not be reused. */
export class FrameParser<Message> {
  private chunks: Buffer[] = [];
  private buffered = 0;
  private needed = PREFIX_BYTES;
  /** Room for all of a large frame that is being read in place. */
  private whole: Buffer | undefined;

  /**
   * Where to read to next, once `next` has no frame. A large frame is read in place, so that it is never held twice.
   * That place is `scratch`, if the frame fits.
   */
  vacancy(scratch?: Buffer): Buffer {
    if (!this.whole) {
      if (this.needed - this.buffered <= MIN_READ_BYTES) return Buffer.allocUnsafe(MIN_READ_BYTES);
      const fits = scratch && scratch.length >= this.needed;
      this.whole = fits ? scratch.subarray(0, this.needed) : Buffer.allocUnsafe(this.needed);
      let end = 0;
      for (const chunk of this.chunks) end += chunk.copy(this.whole, end);
    }
    return this.whole.subarray(this.buffered);
  }

  /** After a call of `vacancy`, the chunk must be the start of what that gave. */
  push(chunk: Buffer): void {
    if (!this.whole) this.chunks.push(chunk);
    this.buffered += chunk.length;
  }

  /** The next frame, if all of it has arrived. */
  next(): Frame<Message> | undefined {
    if (this.buffered < this.needed) return undefined;
    const bytes = this.whole ?? (this.chunks.length === 1 ? this.chunks[0] : Buffer.concat(this.chunks));
    this.whole = undefined;
    const bodyStart = PREFIX_BYTES + bytes.readUInt32BE(0);
    const end = bodyStart + bytes.readUInt32BE(4);
    if (bytes.length < end) {
      this.chunks = [bytes];
      this.needed = end;
      return undefined;
    }
    this.chunks = bytes.length > end ? [bytes.subarray(end)] : [];
    this.buffered -= end;
    this.needed = PREFIX_BYTES;
    return {
      message: JSON.parse(bytes.toString("utf8", PREFIX_BYTES, bodyStart)) as Message,
      body: bytes.subarray(bodyStart, end),
    };
  }
}
