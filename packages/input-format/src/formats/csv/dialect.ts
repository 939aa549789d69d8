// A quote opens a field only at its start: in `5" nail` it is text. Inside, a quote is doubled. White space may
// follow the closing quote, and nothing else.
//
// No library does this, because a split must be scanned from inside a quoted field too. It is also faster: with
// Papa Parse 5.7 for the fields, 50 MB with every cell quoted took 1.2 s of CPU against 0.7 s, and with one
// cell in five 1.2 s against 0.8 s.

/** How a quoted field starts, ends and holds a quote. This is known before the separator is. */
export class Quoting {
  private readonly quote: string;
  private readonly doubled: string;
  /** The quote's code unit, or one that no text has. */
  private readonly code: number;

  constructor(quote: string | false) {
    this.quote = quote || "";
    this.doubled = this.quote.repeat(2);
    this.code = quote ? quote.charCodeAt(0) : -1;
  }

  isQuoteAt(text: string, at: number): boolean {
    return at < text.length && text.charCodeAt(at) === this.code;
  }

  /** The first quote at or after `from`, or -1. */
  nextQuote(text: string, from: number): number {
    return this.code < 0 ? -1 : text.indexOf(this.quote, from);
  }

  /** The quote that closes a field which is open at `from`, or -1. */
  closingQuote(text: string, from: number): number {
    let at = this.nextQuote(text, from);
    while (at >= 0 && this.isQuoteAt(text, at + 1)) at = this.nextQuote(text, at + 2);
    return at;
  }

  /** The value that the text between a field's quotes stands for. */
  unescape(inner: string): string {
    return inner.includes(this.quote) ? inner.replaceAll(this.doubled, this.quote) : inner;
  }
}

/** How one file writes its fields. */
export class Dialect {
  constructor(
    readonly separator: string,
    private readonly quoting: Quoting,
  ) {}

  hasQuote(text: string): boolean {
    return this.quoting.nextQuote(text, 0) >= 0;
  }

  /** Whether a quoted field is open at the end of a line, given whether one was at its start. */
  endsInQuotes(line: string, startsInQuotes: boolean): boolean {
    const { quoting, separator } = this;
    let inQuotes = startsInQuotes;
    for (let from = 0; ; ) {
      const at = inQuotes ? quoting.closingQuote(line, from) : quoting.nextQuote(line, from);
      if (at < 0) return inQuotes;
      inQuotes = !inQuotes && (at === 0 || line.endsWith(separator, at));
      from = at + 1;
    }
  }

  /** The fields of a whole row, or `undefined` if text follows a closing quote. */
  fields(row: string): string[] | undefined {
    const { quoting, separator } = this;
    const fields: string[] = [];
    for (let start = 0; start <= row.length; ) {
      let end: number;
      if (quoting.isQuoteAt(row, start)) {
        const close = quoting.closingQuote(row, start + 1);
        if (close < 0) return undefined;
        end = this.fieldEnd(row, close + 1);
        if (end > close + 1 && row.slice(close + 1, end).trim() !== "") return undefined;
        fields.push(quoting.unescape(row.slice(start + 1, close)));
      } else {
        end = this.fieldEnd(row, start);
        fields.push(row.slice(start, end));
      }
      start = end + separator.length;
    }
    return fields;
  }

  private fieldEnd(row: string, from: number): number {
    const end = row.indexOf(this.separator, from);
    return end < 0 ? row.length : end;
  }

  /** Whether a row is blank or, as spreadsheets save an empty row, nothing but separators. */
  isEmpty(row: string): boolean {
    for (let i = 0; i < row.length; i++) {
      if (row[i] !== this.separator[0] && row[i] !== " " && row[i] !== "\t") return false;
    }
    return true;
  }
}
