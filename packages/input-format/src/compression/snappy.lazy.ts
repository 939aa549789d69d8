/// <reference path="./wasm.d.ts" />
import wasm from "wasm:snappy";
import { compress_raw, decompress_raw, initSync } from "snappy-wasm";

/** The longest copy makes 64 bytes of 3. */
const MAX_RATIO = 22;
const MAX_SIZE_BYTES = 5;

initSync(wasm);

/** The library throws an error for bad data. It traps only when its memory can grow no more. */
function call(run: (bytes: Uint8Array) => Uint8Array, bytes: Uint8Array): Buffer {
  try {
    return Buffer.from(run(bytes).buffer);
  } catch (cause) {
    if ((cause as Error).name !== "RuntimeError") throw cause;
    throw new Error("there is not enough memory for snappy", { cause });
  }
}

export function compress(bytes: Uint8Array): Buffer {
  return call(compress_raw, bytes);
}

export function decompressBlock(block: Uint8Array, maxSize: number): Buffer {
  // The library would allocate whatever the block claims.
  const size = claimedSize(block);
  if (size > Math.min(maxSize, block.length * MAX_RATIO)) throw new Error(`it claims to hold ${size} bytes`);
  return call(decompress_raw, block);
}

function claimedSize(block: Uint8Array): number {
  let size = 0;
  for (let i = 0; i < Math.min(block.length, MAX_SIZE_BYTES); i++) {
    size += (block[i] & 0x7f) * 2 ** (7 * i);
    if (block[i] < 0x80) return size;
  }
  throw new Error("it does not start with its size");
}
