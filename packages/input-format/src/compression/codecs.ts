import { InputError } from "../errors.js";

const GZIP_NAME = /\.gz(ip)?$/i;
const UNREAD_NAME = /\.(bz2|zstd?|xz|lzma|zip|7z|rar|lz4|lzo|snappy|deflate|br|tgz|tar\.gz)$/i;

/** How files start that hold no plain records. Each pattern is matched against hexadecimal bytes. */
const SIGNATURES: [kind: string, start: RegExp][] = [
  ["bzip2 data", /^425a683[1-9](314159265359|177245385090)/],
  ["zstd data", /^28b52ffd/],
  ["xz data", /^fd377a585a00/],
  ["lz4 data", /^04224d18/],
  ["a 7z archive", /^377abcaf271c/],
  ["a zip archive or an .xlsx workbook", /^504b(0304|0506)/],
  ["an .xls workbook", /^d0cf11e0a1b11ae1/],
  ["Parquet data", /^5041523115/],
];

export const SIGNATURE_LENGTH = 10;

/** Whether a file of this name is read as gzip: whole, by its first split. */
export function isGzipName(path: string): boolean {
  return GZIP_NAME.test(path);
}

export function isCompressedName(path: string): boolean {
  return isGzipName(path) || UNREAD_NAME.test(path);
}

export function refuseUnreadName(path: string): void {
  const extension = UNREAD_NAME.exec(path)?.[0];
  if (!extension) return;
  throw new InputError(`${path}: ${extension} compression is not supported; unpack it, or use gzip (.gz)`);
}

/** Refuses content that is still packed, whatever the file is called. */
export function refusePackedContent(path: string, head: Buffer): void {
  const hex = head.toString("hex");
  if (hex.startsWith("1f8b08")) {
    const remedy = isGzipName(path)
      ? "it was compressed twice, so gunzip it once"
      : "rename it to end in .gz";
    throw new InputError(`${path} holds gzip data; ${remedy}`);
  }
  const kind = SIGNATURES.find(([, start]) => start.test(hex))?.[0];
  if (!kind) return;
  throw new InputError(`${path} holds ${kind}, which is not supported; unpack or export it as plain text`);
}
