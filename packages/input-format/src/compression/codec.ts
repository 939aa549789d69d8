import type { RangeReader } from "../fs/chunks.js";
import type { ByteSink } from "../fs/file-system.js";

/** One way to compress a file. */
export type CompressionCodec = Coding & Splitting;

type Splitting =
  /** The first split reads the whole file. */
  | { readonly splittable: false }
  | {
      readonly splittable: true;
      /** Where in the content a split starts that starts at `offset` as stored. The file's end gives the content's. */
      contentOffset(stored: RangeReader, offset: number): number;
    };

interface Coding {
  /** How the names of its files end, in lower case. Saves use the first. */
  readonly extensions: readonly string[];
  /** How its files start, in hexadecimal. It tells a file with the wrong name. */
  readonly magic?: RegExp;
  /** The content of a file, given the bytes as stored. `path` is for messages. */
  decode(stored: RangeReader, path: string): RangeReader;
  /** A sink that compresses into `file`. A codec that is only read has none. */
  encode?(file: ByteSink): ByteSink;
}
