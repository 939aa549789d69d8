const CANDIDATES = [",", ";", "\t", "|"];

/** The separator of a file, or why the top of the file does not settle it. */
export type Finding = { separator: string } | { reason: string; remedy: string };

/** Finds the one separator that the first row uses. Later rows only break a tie or betray a title. */
export function findSeparator(lines: string[], quote: string | false): Finding {
  const [first, ...others] = withoutQuotedFields(lines.join("\n"), quote).split("\n");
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
function withoutQuotedFields(text: string, quote: string | false): string {
  if (quote === false) return text;
  const q = `\\u${quote.charCodeAt(0).toString(16).padStart(4, "0")}`;
  return text.replace(new RegExp(`(?<=^|[,;\t|\n] ?)(?:${q}[^${q}]*(?:${q}|$))+`, "g"), "x");
}
