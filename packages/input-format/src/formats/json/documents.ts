import type { SplitInput } from "../input-format.js";
import type { TextOptions } from "../text/options.js";
import type { Located } from "../text/position.js";

/** Refuses a file that is one JSON document, whose lines would be skipped or taken for records. */
export function refuseDocument(input: SplitInput, options: TextOptions, arrayRecords: boolean): void {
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

function firstTwoLines(input: SplitInput, options: TextOptions): Located[] {
  const found: Located[] = [];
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
