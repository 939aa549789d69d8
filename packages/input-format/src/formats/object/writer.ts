import { crc32 } from "node:zlib";
import type { BlockCodec } from "../record-model.js";
import type { RecordWriter } from "../record-writer.js";
import { MAGIC, PAGE_CONTENT, sealedHeader, VERSION } from "./layout.js";

/** An object file with one block per call. */
export function objectWriter(codec: BlockCodec): RecordWriter {
  let offset = 0;

  function frame(block: Uint8Array): Uint8Array {
    const start = offset;
    const pieces: Uint8Array[] = [];
    for (let rest of [sealedHeader(block.length, block.length > 0 ? crc32(block) : 0), block]) {
      while (rest.length > 0) {
        if (offset === 0) pieces.push(MAGIC, Uint8Array.of(VERSION, 0, 0, 0));
        else if (offset % PAGE_CONTENT === 0)
          pieces.push(sealedHeader(start >>> 0, Math.floor(start / 2 ** 32)));
        const piece = rest.subarray(0, PAGE_CONTENT - (offset % PAGE_CONTENT));
        pieces.push(piece);
        offset += piece.length;
        rest = rest.subarray(piece.length);
      }
    }
    return Buffer.concat(pieces);
  }

  return {
    encode: (records) => (records.length === 0 ? new Uint8Array(0) : frame(codec.encode(records))),
    finish: () => frame(new Uint8Array(0)),
  };
}
