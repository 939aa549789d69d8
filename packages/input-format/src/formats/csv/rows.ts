import type { SplitInput } from "../input-format.js";
import type { LineBatch } from "../text/line-reader.js";
import type { Dialect } from "./dialect.js";

const QUOTE_REMEDY = "double each quote inside a quoted field, or pass quote: false if quotes are plain text";

/** The text of whole rows, some of which may span lines. */
export interface RowBatch {
  rows: string[];
  offsetOf(index: number): number;
}

/** Joins the lines that a quoted line break has parted. */
export class RowJoiner {
  /** The row that the last line left unfinished. */
  private open?: { text: string; offset: number };

  /** @param inForeignRow Whether the first line continues a row that an earlier split owns. */
  constructor(
    private readonly input: SplitInput,
    private readonly dialect: Dialect,
    private inForeignRow = false,
  ) {}

  /** The rows that end in a batch, ignoring its lines before `first`. */
  rowsOf(batch: LineBatch, first: number, limit = Infinity): RowBatch {
    const { lines, text, offsetOf } = batch;
    if (first === 0 && !this.open && !this.inForeignRow && !this.dialect.hasQuote(text)) {
      return { rows: lines, offsetOf };
    }
    const rows: string[] = [];
    /** For each row, its line in the batch or, if it spans lines, itself with its offset. */
    const origins: (number | { offset: number })[] = [];
    for (let i = 0, next = 0; i < lines.length && rows.length < limit; i++) {
      const line = lines[i];
      const start = next;
      next +=
        line.length +
        (text.charCodeAt(start + line.length) === 0x0d ? crWidth(text, start + line.length) : 1);
      if (i < first) continue;
      if (this.inForeignRow) {
        this.inForeignRow = this.dialect.endsInQuotes(line, true);
      } else if (this.dialect.endsInQuotes(line, this.open !== undefined)) {
        this.open ??= { text: "", offset: offsetOf(i) };
        this.open.text += text.slice(start, next);
        if (this.open.text.length > this.input.maxRecordBytes) {
          this.refuseOpenRow(`a quote is not closed within the limit of ${this.input.maxRecordBytes} bytes`);
        }
      } else {
        rows.push(this.open ? this.open.text + line : line);
        origins.push(this.open ?? i);
        this.open = undefined;
      }
    }
    const rowOffset = (index: number): number => {
      const origin = origins[index];
      return typeof origin === "number" ? offsetOf(origin) : origin.offset;
    };
    return { rows, offsetOf: rowOffset };
  }

  /** Completes the unfinished row, if there is one, from the lines that follow. */
  finish(following: Iterable<LineBatch>): RowBatch | undefined {
    if (!this.open) return undefined;
    for (const batch of following) {
      const last = this.rowsOf(batch, 0, 1);
      if (last.rows.length > 0) return last;
    }
    this.refuseOpenRow("a quote is never closed");
    return undefined;
  }

  private refuseOpenRow(reason: string): void {
    if (this.open) this.input.badRecord({ ...this.open, reason, remedy: QUOTE_REMEDY, fatal: true });
  }
}

/** Reports a row whose fields cannot be told apart. If it spans lines, its quote may have swallowed good rows. */
export function reportStrayQuote(input: SplitInput, text: string, offset: number, isHeader = false): void {
  const fatal = isHeader || /[\r\n]/.test(text);
  input.badRecord({ offset, text, reason: "text follows a closing quote", remedy: QUOTE_REMEDY, fatal });
}

/** The index of the first line of a batch that starts at or after `offset`. */
function firstLineFrom({ lines, offsetOf }: LineBatch, offset: number): number {
  let index = 0;
  while (index < lines.length && offsetOf(index) < offset) index++;
  return index;
}

/** Pairs each batch with the index of its first line that starts at or after `offset`. */
export function* batchesFrom(batches: Iterable<LineBatch>, offset: number): Generator<[LineBatch, number]> {
  let isPast = false;
  for (const batch of batches) {
    const first: number = isPast ? 0 : firstLineFrom(batch, offset);
    isPast = first < batch.lines.length;
    if (isPast) yield [batch, first];
  }
}

function crWidth(text: string, at: number): number {
  return text.charCodeAt(at + 1) === 0x0a ? 2 : 1;
}
