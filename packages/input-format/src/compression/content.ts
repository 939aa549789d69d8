import { type RangeReader, readRange } from "../fs/chunks.js";
import { codecOf } from "./codecs.js";
import {
  HEAD_LENGTH,
  refusePackedContent,
  refuseUnsupportedName,
  unsupportedExtension,
} from "./unsupported.js";

/** The bytes of a file after decompression. */
export interface Content {
  path: string;
  read: RangeReader;
  /** False if every read must work its way from the start of the file. */
  seekable: boolean;
}

export function contentOf(path: string, stored: RangeReader): Content {
  refuseUnsupportedName(path);
  const codec = codecOf(path);
  const read = codec.decode(stored, path);
  refusePackedContent(path, readRange(read, 0, HEAD_LENGTH));
  return { path, read, seekable: codec.splittable };
}

/** Whether a file of this name may be cut into splits. */
export function isSplittableName(path: string): boolean {
  return codecOf(path).splittable && !unsupportedExtension(path);
}
