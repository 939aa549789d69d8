/** A replacement takes memory for each match, so a long cell is unescaped this many characters at a time. */
const PIECE_LENGTH = 4096;

/**
 * How a quoted field ends and holds a quote. This is known before the separator is.
 *
 * A quote inside is doubled or, if there is an escape character, may follow that. The escape character also escapes
 * itself. Before anything else, and outside quotes, it is text, as Spark reads and writes it.
 */
export class Quoting {
  private readonly quote: string;
  private readonly escape: string;
  /** Code units, or one that no text has. */
  private readonly quoteCode: number;
  private readonly escapeCode: number;
  private readonly pair: RegExp;
  private readonly piece: RegExp;

  constructor(quote: string | false = '"', escapeCharacter?: string) {
    this.quote = quote || "";
    this.escape = escapeCharacter ?? this.quote;
    this.quoteCode = quote ? quote.charCodeAt(0) : -1;
    this.escapeCode = this.escape === this.quote ? -1 : this.escape.charCodeAt(0);
    const special = `[${(this.quote + this.escape).replace(/[\\\]^-]/g, "\\$&")}]`;
    this.pair = new RegExp(`${special}(${special})`, "g");
    this.piece = new RegExp(`(?:${special}{2}|.){1,${PIECE_LENGTH}}`, "gs");
  }

  isQuoteAt(text: string, at: number): boolean {
    return at < text.length && text.charCodeAt(at) === this.quoteCode;
  }

  /** The first quote at or after `from`, or -1. */
  nextQuote(text: string, from: number): number {
    return this.quoteCode < 0 ? -1 : text.indexOf(this.quote, from);
  }

  /** The quote that closes a field which is open at `from`, or -1. */
  closingQuote(text: string, from: number): number {
    for (let at = this.nextQuote(text, from); at >= 0; at = this.nextQuote(text, at + 1)) {
      if (this.escapeCode >= 0 && this.isEscaped(text, at)) continue;
      if (!this.isQuoteAt(text, at + 1)) return at;
      at++;
    }
    return -1;
  }

  /** The value that the text between a field's quotes stands for. */
  unescape(inner: string): string {
    if (!inner.includes(this.quote) && (this.escapeCode < 0 || !inner.includes(this.escape))) return inner;
    if (inner.length <= PIECE_LENGTH) return inner.replace(this.pair, "$1");
    return inner.replace(this.piece, (piece) => piece.replace(this.pair, "$1"));
  }

  private isEscaped(text: string, at: number): boolean {
    let start = at;
    while (start > 0 && text.charCodeAt(start - 1) === this.escapeCode) start--;
    return (at - start) % 2 === 1;
  }
}
