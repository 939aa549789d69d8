import type { RangeReader } from "../fs/chunks.js";
import type { ByteSink } from "../fs/file-system.js";

/** One way to compress a file. */
export interface CompressionCodec {
  /** How the names of its files end, in lower case. Saves use the first. */
  readonly extensions: readonly string[];
  /** How its files start, in hexadecimal. It tells a file with the wrong name. */
  readonly magic?: RegExp;
  /** Whether a reader can start in the middle of a file. If not, the first split reads all of it. */
  readonly splittable: boolean;
  /** The content of a file, given the bytes as stored. `path` is for messages. */
  decode(stored: RangeReader, path: string): RangeReader;
  /** A sink that compresses into `file`. A codec that is only read has none. */
  encode?(file: ByteSink): ByteSink;
}
