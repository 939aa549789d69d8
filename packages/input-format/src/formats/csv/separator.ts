import type { Quoting } from "./dialect.js";

const CANDIDATES = [",", ";", "\t", "|"];
/** What may come before a field: nothing, or a line end or any candidate, which a space may follow. */
const BEFORE_FIELD = /^$|[,;\t|\n] ?$/;

/** The separator of a file, or why the top of the file does not settle it. */
export type Finding = { separator: string } | { reason: string; remedy: string };

/** Finds the one separator that the first row uses. Later rows only break a tie or betray a title. */
export function findSeparator(lines: string[], quoting: Quoting): Finding {
  const [first, ...others] = withoutQuotedFields(lines.join("\n"), quoting).split("\n");
  const count = (row: string, separator: string): number => row.split(separator).length - 1;

  const used = CANDIDATES.filter((candidate) => first.includes(candidate));
  if (used.length === 0) {
    const [a, b] = others.slice(-2);
    const below =
      b &&
      CANDIDATES.find((candidate) => a.includes(candidate) && count(a, candidate) === count(b, candidate));
    if (!below) return { separator: "," };
    return {
      reason: `the first row has one field but later rows are divided by ${JSON.stringify(below)}`,
      remedy: "if it is a title pass skipLines, else name the separator",
    };
  }

  const steady = used.filter((candidate) =>
    others.every((row) => count(row, candidate) === count(first, candidate)),
  );
  const [separator, rival] = steady.length > 0 ? steady : used;
  if (rival) {
    return {
      reason: `fields could be divided by ${JSON.stringify(separator)} or by ${JSON.stringify(rival)}`,
      remedy: "name the separator, or pass skipLines if this is a title",
    };
  }
  const isSpaced = (row: string): boolean => count(row, `${separator} `) === count(row, separator);
  return {
    separator: separator !== "\t" && [first, ...others].every(isSpaced) ? `${separator} ` : separator,
  };
}

/** Puts one letter in place of each quoted field, whichever candidate it follows. */
function withoutQuotedFields(text: string, quoting: Quoting): string {
  let masked = "";
  let copied = 0;
  for (let at = quoting.nextQuote(text, 0); at >= 0; at = quoting.nextQuote(text, at + 1)) {
    if (!BEFORE_FIELD.test(text.slice(Math.max(0, at - 2), at))) continue;
    masked += `${text.slice(copied, at)}x`;
    at = quoting.closingQuote(text, at + 1);
    if (at < 0) return masked;
    copied = at + 1;
  }
  return masked + text.slice(copied);
}
