import { basename } from "node:path";
import { checkChoice } from "../../validate.js";
import type { InputFormat, SplitInput } from "../input-format.js";
import type { LineBatch } from "../text/line-reader.js";
import { checkTextOptions, type TextOptions } from "../text/options.js";
import { isSplittable } from "../text/reader.js";

export interface JsonLinesOptions extends TextOptions {
  /** Whether a line that is not JSON fails the read or is skipped and counted. @defaultValue "error" */
  badRecords?: "error" | "skip";
  /**
   * Says that each line is an array, so that a file of one such line is not refused as a JSON document.
   * @defaultValue true for the `part-00000` files that jobs write, else false
   */
  arrayRecords?: boolean;
}

/** Reads one JSON value from each line that is not blank. `T` is taken on trust. */
export function jsonLinesFormat<T = unknown>(options: JsonLinesOptions = {}): InputFormat<T> {
  const text = checkTextOptions(options);
  const { badRecords, arrayRecords } = options;
  checkChoice("badRecords", badRecords, ["error", "skip"]);
  checkChoice("arrayRecords", arrayRecords, [true, false]);

  const read = (input: SplitInput): Iterable<T[]> => valuesOf(input, text, arrayRecords) as Iterable<T[]>;
  return { splittable: isSplittable(text), badRecords, read };
}

function* valuesOf(
  input: SplitInput,
  text: TextOptions,
  arrayRecords: boolean | undefined,
): Iterable<unknown[]> {
  let isChecked = false;
  function checkFile(): void {
    if (isChecked) return;
    isChecked = true;
    refuseDocument(input, text, arrayRecords ?? /^part-\d+/.test(basename(input.path)));
  }
  if (input.start === 0) checkFile();
  for (const batch of input.lines(text)) yield parseBatch(batch, input, checkFile);
}

function parseBatch({ lines, offsetOf }: LineBatch, input: SplitInput, checkFile: () => void): unknown[] {
  const records: unknown[] = [];
  for (let i = 0; i < lines.length; i++) {
    // Only a line that is not plainly an object pays for trimming, which also drops a stray BOM.
    const line = lines[i].charCodeAt(0) === 0x7b ? lines[i] : lines[i].trim();
    if (line === "") continue;
    try {
      records.push(JSON.parse(line));
    } catch (error) {
      checkFile();
      // V8 quotes the text in its message, and ours shows it already.
      const detail = (error as Error).message.replace(/, (\.\.\.)?".*/s, "").replace(/\s/g, " ");
      const reason = `not valid JSON (${detail})`;
      input.badRecord({ offset: offsetOf(i), text: line, reason, remedy: "put one JSON value on each line" });
    }
  }
  return records;
}

/** Refuses a file that is one JSON document, whose lines would be skipped or taken for records. */
function refuseDocument(input: SplitInput, options: TextOptions, arrayRecords: boolean): void {
  const [first, second] = firstTwoLines(input, options);
  if (!first) return;
  const refuse = (reason: string, remedy: string): void =>
    input.badRecord({ ...first, reason, remedy, fatal: true });
  if (first.text === "{") {
    refuse("the file is indented JSON, not JSON Lines", "convert it with jq -c .");
  }
  if (arrayRecords || !first.text.startsWith("[")) return;
  const isArray = second
    ? /^\[\s*($|[{["]|[\d.-]+,)/.test(first.text) && !isJson(first.text)
    : first.text.endsWith("]");
  if (isArray) {
    refuse(
      "the file is one JSON array, not JSON Lines",
      "convert it with jq -c '.[]', or pass arrayRecords: true if each line is a record",
    );
  }
}

function firstTwoLines(input: SplitInput, options: TextOptions): { text: string; offset: number }[] {
  const found: { text: string; offset: number }[] = [];
  for (const { lines, offsetOf } of input.lines(options, "file")) {
    for (const [i, line] of lines.entries()) {
      const text = line.trim();
      if (text !== "" && found.push({ text, offset: offsetOf(i) }) === 2) return found;
    }
  }
  return found;
}

function isJson(text: string): boolean {
  try {
    JSON.parse(text);
    return true;
  } catch {
    return false;
  }
}
