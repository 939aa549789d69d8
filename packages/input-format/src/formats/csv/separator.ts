import { isComment } from "./dialect.js";
import type { CsvOptions } from "./options.js";
import { Quoting } from "./quoting.js";

export const SEPARATORS = [",", ";", "\t", "|"];
const MAX_CHARACTERS = 1024 * 1024;

/** The separator of a file, or why the top of the file does not settle it. */
export type Finding = { separator: string } | { doubt: string };

/** Finds the one separator that the first row uses. Later rows only break a tie, or show that it is not theirs. */
export function findSeparator(lines: string[], options: CsvOptions): Finding {
  const [first = "", ...others] = rowOutlines(lines, options);
  const count = (row: string, separator: string): number => row.split(separator).length - 1;
  const name = JSON.stringify;

  const used = SEPARATORS.filter((candidate) => first.includes(candidate));
  if (used.length === 0) {
    const [a, b] = others.slice(-2);
    const below =
      b &&
      SEPARATORS.find((candidate) => a.includes(candidate) && count(a, candidate) === count(b, candidate));
    return below
      ? { doubt: `the first row has one field but later rows are divided by ${name(below)}` }
      : { separator: "," };
  }

  const steady = used.filter((candidate) =>
    others.every((row) => count(row, candidate) === count(first, candidate)),
  );
  const [separator, rival] = steady.length > 0 ? steady : used;
  if (rival) return { doubt: `fields could be divided by ${name(separator)} or by ${name(rival)}` };

  const undivided = others.filter((row) => !row.includes(separator));
  const later = SEPARATORS.find(
    (candidate) =>
      undivided.filter((row) => row.includes(candidate)).length > others.length - undivided.length,
  );
  if (later)
    return { doubt: `the first row is divided by ${name(separator)} but later rows by ${name(later)}` };

  const isSpaced = (row: string): boolean => count(row, `${separator} `) === count(row, separator);
  return {
    separator: separator !== "\t" && [first, ...others].every(isSpaced) ? `${separator} ` : separator,
  };
}

/** The rows that are not comments, with one letter in place of each quoted field, whichever separator it follows. */
function rowOutlines(lines: string[], options: CsvOptions): string[] {
  const quoting = new Quoting(options.quote, options.escape);
  const rows: string[] = [];
  let inQuotes = false;
  for (const line of lines.map((whole) => whole.slice(0, MAX_CHARACTERS))) {
    if (!inQuotes && isComment(line, options.comment)) continue;
    let outline = inQuotes ? (rows.pop() as string) : "";
    for (let from = 0; from < line.length; inQuotes = !inQuotes) {
      const at = inQuotes ? quoting.closingQuote(line, from) : openingQuote(line, from, quoting);
      if (!inQuotes) outline += at < 0 ? line.slice(from) : `${line.slice(from, at)}x`;
      if (at < 0) break;
      from = at + 1;
    }
    rows.push(outline);
  }
  // The sample may end in the middle of a row.
  return inQuotes && rows.length > 2 ? rows.slice(0, -1) : rows;
}

function openingQuote(line: string, from: number, quoting: Quoting): number {
  for (let at = quoting.nextQuote(line, from); at >= 0; at = quoting.nextQuote(line, at + 1)) {
    let start = at;
    while (line[start - 1] === " " || line[start - 1] === "\ufeff") start--;
    if (start === 0 || SEPARATORS.includes(line[start - 1])) return at;
  }
  return -1;
}
