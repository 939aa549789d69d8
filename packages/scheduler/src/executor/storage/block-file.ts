import { closeSync, mkdirSync, openSync, readSync, writeFileSync } from "node:fs";
import { dirname } from "node:path";
import { crc32 } from "node:zlib";

export const CHECKSUM_BYTES = 4;
const WRITE_BUFFER_BYTES = 64 * 1024;

/** Where a block is in its file. */
export interface Extent {
  readonly offset: number;
  readonly length: number;
}

/** Appends checksummed blocks to a temporary file, which is created when the first bytes reach it. */
export class BlockFile {
  private fd: number | undefined;
  private buffer: Buffer | undefined;
  private buffered = 0;
  private size = 0;

  /** `onCreate` runs once the file exists. */
  constructor(
    private readonly path: string,
    private readonly onCreate?: () => void,
  ) {}

  append(block: Uint8Array): Extent & { readonly checksum: number } {
    const checksum = crc32(block);
    const extent = { offset: this.size, length: CHECKSUM_BYTES + block.length, checksum };
    this.size += extent.length;
    this.buffer ??= Buffer.allocUnsafe(WRITE_BUFFER_BYTES);
    if (this.buffered + extent.length > WRITE_BUFFER_BYTES) this.flush();
    this.buffered = this.buffer.writeUInt32LE(checksum, this.buffered);
    if (extent.length <= WRITE_BUFFER_BYTES) {
      this.buffer.set(block, this.buffered);
      this.buffered += block.length;
    } else {
      this.flush();
      writeFileSync(this.open(), block);
    }
    return extent;
  }

  read({ offset, length }: Extent): Uint8Array {
    this.flush();
    return readBlock(this.open(), offset, length);
  }

  flush(): void {
    if (this.buffer && this.buffered > 0) writeFileSync(this.open(), this.buffer.subarray(0, this.buffered));
    this.buffered = 0;
  }

  /** Closes the file without flushing it. */
  close(): void {
    if (this.fd !== undefined) closeSync(this.fd);
    this.fd = undefined;
  }

  private open(): number {
    if (this.fd === undefined) {
      // A cleaner of temporary files may have removed the folder under a long-lived context.
      mkdirSync(dirname(this.path), { recursive: true, mode: 0o700 });
      this.fd = openSync(this.path, "w+", 0o600);
      this.onCreate?.();
    }
    return this.fd;
  }
}

/** Reads one block, or throws if it is cut short or altered. */
export function readBlock(fd: number, offset: number, length: number): Uint8Array {
  const bytes = Buffer.allocUnsafe(length);
  const block = bytes.subarray(CHECKSUM_BYTES);
  if (readSync(fd, bytes, 0, length, offset) !== length || bytes.readUInt32LE(0) !== crc32(block)) {
    throw new Error(`the block at byte ${offset} of a temporary file is corrupt`);
  }
  return block;
}
