import type { SplitInput } from "../input-format.js";
import type { Located } from "../text/position.js";
import { isComment, withoutMark } from "./dialect.js";
import type { Faults } from "./faults.js";
import type { CsvOptions } from "./options.js";
import { isPartFile } from "./part-files.js";

/** Every split reads the top of the file, so these bound how far it looks for the first row, and for what follows it. */
export const MAX_LINES_ABOVE = 1_000_000;
export const LOOK_AHEAD_LINES = 1000;
const SAMPLE_LINES = 20;
const SAMPLE_CHARACTERS = 256 * 1024;

/** What the first lines of a file tell before its separator is known. */
interface Top {
  sample: Located[];
  start?: number;
  /** The separator that Excel's `sep=` line names. */
  declared?: string;
  /** Whether a blank line has tabs. A file of nothing else is rows of empty cells that tabs divide. */
  hasTabs?: boolean;
}

export function refuseEmptyTop(line: Located, faults: Faults): never {
  const reason = `the file starts with over ${MAX_LINES_ABOVE} blank or comment lines`;
  return faults.refuse(line, reason, "remove them, or name the separator and the header's columns");
}

/** The first lines that are not blank, after those to skip, and the offset at which rows start. */
export function sampleLines(input: SplitInput, options: CsvOptions, faults: Faults): Top {
  const top: Top = { sample: [] };
  const { sample } = top;
  let toSkip = options.skipLines ?? 0;
  let passed = 0;
  let characters = 0;
  for (const { lines, offsetOf } of input.lines(options, "file")) {
    for (const [i, line] of lines.entries()) {
      if (toSkip-- > 0) continue;
      top.start ??= offsetOf(i);
      const text = withoutMark(line);
      if (/^[ \t]*$/.test(text) || (sample.length === 0 && isComment(text, options.comment))) {
        top.hasTabs ||= !text.trim() && text.includes("\t");
        const isSettled = sample.length > 0 || (options.separator ?? top.declared) !== undefined;
        if (++passed > LOOK_AHEAD_LINES && isSettled) return top;
        if (passed > MAX_LINES_ABOVE) refuseEmptyTop({ text, offset: offsetOf(i) }, faults);
      } else if (sample.length === 0 && !top.declared && /^sep=.$/i.test(text) && !isPartFile(input.path)) {
        [top.declared, top.start] = [text.at(-1), undefined];
      } else {
        characters += text.length;
        if (sample.push({ text, offset: offsetOf(i) }) === SAMPLE_LINES || characters > SAMPLE_CHARACTERS)
          return top;
      }
    }
  }
  return top;
}
