/** Deals out a graph's `Binary` to its buffers. It holds one piece at a time. */
export class BinaryReader {
  private readonly pieces: Iterator<Uint8Array>;
  private piece: Uint8Array = new Uint8Array(0);
  private offset = 0;

  constructor(pieces: Iterable<Uint8Array>) {
    this.pieces = pieces[Symbol.iterator]();
  }

  /** Fills `target` with the next bytes. */
  fill<Target extends Uint8Array>(target: Target): Target {
    for (let filled = 0; filled < target.length; ) {
      if (this.offset === this.piece.length) {
        this.piece = this.pieces.next().value;
        this.offset = 0;
      }
      const part = this.piece.subarray(this.offset, this.offset + target.length - filled);
      target.set(part, filled);
      filled += part.length;
      this.offset += part.length;
    }
    return target;
  }
}
