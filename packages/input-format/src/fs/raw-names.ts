// A name on disk is any bytes. Node turns those that are not UTF-8 into U+FFFD, which names another file or none.
// Here, as in Python, such a byte is a lone surrogate from U+DC80 to U+DCFF, so nothing is lost.
import { isUtf8 } from "node:buffer";

const RAW_BYTE = /([\udc80-\udcff])/gu;
const RAW_BASE = 0xdc00;

export function decodeName(bytes: Buffer): string {
  if (isUtf8(bytes)) return bytes.toString();
  let name = "";
  for (let at = 0; at < bytes.length; ) {
    const length = [1, 2, 3, 4].find((n) => isUtf8(bytes.subarray(at, at + n)));
    name += length ? bytes.toString("utf8", at, at + length) : String.fromCharCode(RAW_BASE + bytes[at]);
    at += length ?? 1;
  }
  return name;
}

export function encodeName(name: string): Buffer {
  const parts = name.split(RAW_BYTE);
  return Buffer.concat(parts.map((part, i) => (i % 2 ? Buffer.of(byteOf(part)) : Buffer.from(part))));
}

export function hasRawBytes(name: string): boolean {
  return name.search(RAW_BYTE) >= 0;
}

/** For messages, as in `caf\xe9.txt`. */
export function showName(name: string): string {
  return name.replace(RAW_BYTE, (raw) => `\\x${byteOf(raw).toString(16)}`);
}

function byteOf(raw: string): number {
  return raw.charCodeAt(0) - RAW_BASE;
}
