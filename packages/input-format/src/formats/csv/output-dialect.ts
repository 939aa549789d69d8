// The CSV that we write: RFC 4180 with LF line ends. A field is a cell as the file holds it, quotes and all. An empty
// field is null. A field's quotes do not depend on its place, so fields can be moved without being understood.
import { StringDecoder } from "node:string_decoder";

/** Text that some reader would alter, or take for something other than a cell, unless it is quoted. */
const MISREAD = [
  /^$/,
  // Line breaks, and other control characters, which Spark trims.
  /"|[^ -\uffff]/,
  // Whatever the separator is, so that a reader which detects it is not misled.
  /[,;|]/,
  // Padding, and a byte order mark.
  /^\s|\s$/,
  // A comment, Excel's line that names the separator, and the start of a bzip2 file.
  /^(?:#|[Ss][Ee][Pp]=|BZh\d)/,
  // DuckDB would detect ' as the quote.
  /'$/,
];

/** Replacing millions of quotes in one call takes many times the text's size. */
const SLICE_LENGTH = 2 ** 16;
const QUOTE = 0x22;
const LINE_FEED = 0x0a;

export class OutputDialect {
  private readonly needsQuotes: RegExp;

  constructor(private readonly separator: string) {
    const literal = separator.replace(
      /./gs,
      (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, "0")}`,
    );
    // Before the separator `::`, the text `a:` would end too early.
    const patterns = [...MISREAD.map(({ source }) => source), literal, `[${literal}]$`];
    this.needsQuotes = new RegExp(patterns.join("|"));
  }

  field(text: string): string {
    if (!this.needsQuotes.test(text)) return text;
    if (!text.includes('"')) return `"${text}"`;
    let field = '"';
    for (let at = 0; at < text.length; at += SLICE_LENGTH)
      field += text
        .slice(at, at + SLICE_LENGTH)
        .split('"')
        .join('""');
    return `${field}"`;
  }

  /** A row that repeats `header` is quoted, or readers would take it for another header. */
  line(fields: readonly string[], header?: string): string {
    let line = fields[0];
    for (let i = 1; i < fields.length; i++) line += this.separator + fields[i];
    line += "\n";
    return line === header ? this.line(fields.map(quoted)) : line;
  }

  /** Without columns, null and empty text are one, and a blank line would be no row at all. */
  unnamedLine(fields: readonly string[]): string {
    const bare = fields.map((field) => (field === '""' ? "" : field));
    return this.line(bare.every((field) => field === "") ? bare.map(quoted) : bare);
  }

  /** The fields of each row of a file that this dialect wrote. */
  *rows(content: Iterable<Uint8Array>): Generator<string[]> {
    const decoder = new StringDecoder();
    let unfinished = "";
    let inQuotes = false;
    for (const chunk of content) {
      const text = decoder.write(chunk);
      let start = 0;
      for (let at = 0; at < text.length; at++) {
        const code = text.charCodeAt(at);
        if (code === QUOTE) inQuotes = !inQuotes;
        if (code !== LINE_FEED || inQuotes) continue;
        yield this.fieldsOf(unfinished + text.slice(start, at));
        unfinished = "";
        start = at + 1;
      }
      unfinished += text.slice(start);
    }
  }

  private fieldsOf(row: string): string[] {
    const fields: string[] = [];
    for (let start = 0; start <= row.length; ) {
      let end = start;
      // A doubled quote is one quoted run straight after another.
      while (row.charCodeAt(end) === QUOTE) end = row.indexOf('"', end + 1) + 1 || row.length;
      end = row.indexOf(this.separator, end);
      if (end < 0) end = row.length;
      fields.push(row.slice(start, end));
      start = end + this.separator.length;
    }
    return fields;
  }
}

function quoted(field: string): string {
  return field.startsWith('"') ? field : `"${field}"`;
}
