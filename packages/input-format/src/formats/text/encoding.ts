import { isAscii, isUtf8, transcode } from "node:buffer";
import { badOption } from "../../validate.js";

/** The standard name of an encoding label. */
export function resolveEncoding(label = "utf-8"): string {
  try {
    return new TextDecoder(label).encoding;
  } catch {
    throw badOption("encoding", 'a name such as "utf-8", "utf-16", "windows-1252" or "shift_jis"', label);
  }
}

function isSingleByte(encoding: string): boolean {
  return /^(windows-|iso-8859-|koi8-|ibm866|macintosh|x-mac-)/.test(encoding);
}

/** Whether a delimiter's bytes can be searched for from any position without meeting half a character. */
export function isSearchable(encoding: string): boolean {
  return encoding === "utf-8" || isSingleByte(encoding);
}

/** The bytes to search for, or `undefined` if the encoding lacks a character. */
export function encodeText(text: string, encoding: string): Buffer | undefined {
  if (!isSingleByte(encoding)) return Buffer.from(text);
  const alphabet = decodeLeniently(Buffer.from(Array.from({ length: 256 }, (_, byte) => byte)), encoding);
  const bytes = Array.from(text, (character) => alphabet.indexOf(character));
  return bytes.includes(-1) ? undefined : Buffer.from(bytes);
}

/** Decodes whole characters of a searchable encoding, or gives `undefined` if some bytes are invalid. */
export function decodeStrictly(bytes: Buffer, encoding: string): string | undefined {
  if (isAscii(bytes)) return bytes.toString("latin1");
  if (encoding === "utf-8") {
    // Going through UTF-16 uses SIMD, and is several times as fast as `toString("utf8")`.
    return isUtf8(bytes) ? transcode(bytes, "utf8", "utf16le").toString("utf16le") : undefined;
  }
  const text = decodeLeniently(bytes, encoding);
  return text.includes("\ufffd") ? undefined : text;
}

export function decodeLeniently(bytes: Buffer, encoding: string): string {
  if (encoding === "utf-8") return bytes.toString();
  // Without `stream`, some versions of Node take windows-1252 for ISO-8859-1 and lose the euro sign.
  return new TextDecoder(encoding).decode(bytes, { stream: true });
}

/** The index of the first byte that `decodeStrictly` objects to. */
export function firstInvalidByte(bytes: Buffer, encoding: string): number {
  const text = decodeLeniently(bytes, encoding);
  if (encoding !== "utf-8") return text.indexOf("\ufffd");
  const mended = Buffer.from(text);
  let index = 0;
  while (bytes[index] === mended[index]) index++;
  // The bad sequence may begin as U+FFFD does.
  while ((mended[index] & 0xc0) === 0x80) index--;
  return index;
}
