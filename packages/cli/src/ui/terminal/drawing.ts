import { styleText } from "node:util";

type Style = Parameters<typeof styleText>[0];

const EIGHTHS = ["", "▏", "▎", "▍", "▌", "▋", "▊", "▉"];

/** Styled if the stream is a terminal that wants colour. */
export function paint(style: Style, text: string, stream: NodeJS.WriteStream = process.stdout): string {
  return styleText(style, text, { stream });
}

/** A bar padded to `width` cells, which `max` fills. Only zero is invisible. */
export function bar(value: number, max: number, width = 24): string {
  const eighths = value > 0 ? Math.max(1, Math.round((8 * width * value) / max)) : 0;
  return ("█".repeat(eighths >> 3) + EIGHTHS[eighths & 7]).padEnd(width);
}

export interface Column<Row> {
  readonly title: string;
  readonly cell: (row: Row) => string;
  /** Cells are aligned to the right unless this is set. */
  readonly left?: boolean;
  readonly style?: Style;
}

/** The lines of a table. Users' text belongs in the last column, where its width on screen does not matter. */
export function table<Row>(rows: readonly Row[], columns: readonly Column<Row>[]): string[] {
  const cells = columns.map(({ title, cell, left, style }, i) => {
    const texts = [title, ...rows.map(cell)];
    const width =
      i === columns.length - 1 && left ? 0 : texts.reduce((n, text) => Math.max(n, text.length), 0);
    return texts.map((text, row) => {
      const padded = left ? text.padEnd(width) : text.padStart(width);
      return row === 0 ? paint("dim", padded) : style ? paint(style, padded) : padded;
    });
  });
  return cells[0].map((_, row) => `  ${cells.map((column) => column[row]).join("  ")}`.trimEnd());
}

/** Names and what is said of each, aligned. */
export function facts(rows: readonly (readonly [name: string, text: string])[]): string[] {
  const width = Math.max(...rows.map(([name]) => name.length));
  return rows.map(([name, text]) => `  ${paint("dim", name.padEnd(width))}  ${text}`);
}
