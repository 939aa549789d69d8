import { badOption, checkChoice } from "../../validate.js";
import { encodeText, resolveEncoding } from "./encoding.js";

/** How bytes become text. */
export interface DecodeOptions {
  /** Any label of the WHATWG Encoding Standard, such as `"windows-1252"` or `"utf-16"`. @defaultValue "utf-8" */
  encoding?: string;
  /** Whether bytes that are invalid in the encoding fail the read or become U+FFFD. @defaultValue "error" */
  invalidBytes?: "error" | "replace";
}

/** How bytes become lines. */
export interface TextOptions extends DecodeOptions {
  /** The text that ends a record. @defaultValue LF, CRLF or CR */
  delimiter?: string;
}

export const DECODE_OPTIONS = ["encoding", "invalidBytes"];
export const TEXT_OPTIONS = ["delimiter", ...DECODE_OPTIONS];

/** A checked copy of the text options among `options`. */
export function checkTextOptions({ delimiter, encoding, invalidBytes }: TextOptions): TextOptions {
  checkChoice("invalidBytes", invalidBytes, ["error", "replace"]);
  const resolved = resolveEncoding(encoding);
  if (delimiter !== undefined) {
    const isText = typeof delimiter === "string" && /^[^\p{Surrogate}\ufffd]+$/u.test(delimiter);
    if (!isText || !encodeText(delimiter, resolved)) {
      throw badOption("delimiter", `non-empty text that ${resolved} can hold`, delimiter);
    }
  }
  return { delimiter, encoding, invalidBytes };
}
