// Compression of blocks that fit in memory, such as Parquet's pages. Each result starts a buffer of its own.
import { lazy } from "../lazy.js";
import { zstdDecoding, zstdEncoding } from "./zstd/zstd.js";

const snappy = lazy<typeof import("./snappy.lazy.js")>("snappy");
const lz4 = lazy<typeof import("./lz4.lazy.js")>("lz4");

/** WebAssembly has 2 GiB for a block and its content. */
const MAX_BLOCK_BYTES = 2 ** 30;

interface BlockDecoder {
  decompressBlock(block: Uint8Array, maxSize: number): Buffer;
}

export function snappyCompress(bytes: Uint8Array): Buffer {
  return snappy().compress(bytes);
}

export function zstdCompress(bytes: Uint8Array): Buffer {
  return zstdEncoding().compress(bytes, false);
}

/** As with the others, `size` is what the block must hold, and the caller adds the file's name to an error. */
export function snappyDecompress(block: Uint8Array, size?: number, maxSize?: number): Buffer {
  return decompress("snappy", snappy(), block, size, maxSize);
}

export function zstdDecompress(block: Uint8Array, size?: number): Buffer {
  return decompress("zstd", zstdDecoding(), block, size);
}

/** A raw block, without a frame. It does not state its size, so without `size` it reserves the most that it may hold. */
export function lz4Decompress(block: Uint8Array, size?: number, maxSize?: number): Buffer {
  return decompress("LZ4", lz4(), block, size, maxSize);
}

function decompress(
  codec: string,
  decoder: BlockDecoder,
  block: Uint8Array,
  size?: number,
  maxSize = MAX_BLOCK_BYTES,
): Buffer {
  if (size !== undefined && !(size >= 0 && size <= MAX_BLOCK_BYTES))
    throw new Error(`a block of ${codec} data is said to hold ${size} bytes, and the limit is 1 GiB`);
  try {
    const content = decoder.decompressBlock(block, size ?? maxSize);
    if (size === undefined || content.length === size) return content;
    throw new Error(`it holds ${content.length} bytes, not ${size}`);
  } catch (cause) {
    const { message } = cause as Error;
    const state = message.startsWith("there is not enough memory") ? "cannot be read" : "is damaged";
    throw new Error(`a block of ${codec} data ${state}: ${message}`, { cause });
  }
}
