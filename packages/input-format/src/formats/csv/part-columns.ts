// Gives the parts of a save the same columns. Parts headed `a,b` and `c,a`, and an empty one, all become `a,b,c`.
import { show } from "../../../../../common/describe.js";
import type { Warn } from "../record-writer.js";
import type { OutputDialect } from "./output-dialect.js";

export interface PartColumns {
  /** The keys of the first row, if that was an object. */
  readonly names?: readonly string[];
  /** Otherwise the lengths that its arrays have. An empty part has none. */
  readonly widths?: readonly number[];
}

/** Pieces are cut by what is written, since a row may gain any number of columns. */
const PIECE_LENGTH = 2 ** 16;

/** The columns to rewrite each part with, or `undefined` where it would come out the same. */
export function mergeColumns(
  parts: readonly PartColumns[],
  hasHeader: boolean,
  warn: Warn,
): (PartColumns | undefined)[] {
  const union = new Set<string>();
  for (const { names = [] } of parts) for (const name of names) union.add(name);
  const all = [...union];

  function mustChange({ names, widths = [] }: PartColumns, partition: number): boolean {
    if (names) return all.some((name, index) => name !== names[index]);
    if (!hasHeader || all.length === 0) return false;
    if (widths.every((width) => width === all.length)) return true;
    warn(
      "unnamedPart",
      `part ${partition} has no header, because its rows are arrays that do not fit the columns of the other parts, ` +
        `${show(all)}. Map every row to an object, or pass header: false.`,
    );
    return false;
  }
  return parts.map((part, partition) => (mustChange(part, partition) ? { names: all } : undefined));
}

/** Moves each field to its new column. Without `from`, the part has no header, and its fields stay in place. */
export function* rewritePart(
  content: Iterable<Uint8Array>,
  dialect: OutputDialect,
  from: readonly string[] | undefined,
  to: readonly string[],
  header: string | undefined,
): Generator<string> {
  const places = new Map((from ?? to).map((name, index) => [name, index]));
  const sources = to.map((name) => places.get(name));
  const rows = dialect.rows(content);
  if (from && header) rows.next();
  let piece = header ?? "";
  for (const fields of rows) {
    piece += dialect.line(
      sources.map((source) => (source === undefined ? "" : fields[source])),
      header,
    );
    if (piece.length < PIECE_LENGTH) continue;
    yield piece;
    piece = "";
  }
  yield piece;
}
