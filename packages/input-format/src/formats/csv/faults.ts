// What the reader says of text that it cannot read. Each message first names the options that the text suggests.
import { excerpt } from "../../errors.js";
import type { SplitInput } from "../input-format.js";
import type { Located } from "../text/position.js";
import type { CsvOptions } from "./options.js";
import { findTitle, type Title } from "./title.js";

const QUOTE_REMEDY = "double each quote inside a quoted field, or pass quote: false if quotes are plain text";
/** Not a spreadsheet's `#N/A` or `#REF!`. */
const USUAL_COMMENT = /^(#(?!N\/A|[A-Z/0]+[!?])|\/\/|--(?!\d)|%)/;

/** Reports the faults of one split. */
export class Faults {
  private knownTitle: [Title | undefined] | undefined;

  constructor(
    private readonly input: SplitInput,
    private readonly options: CsvOptions,
  ) {}

  /** Reports a row that may be skipped, unless it is `fatal`. */
  report({ text, offset }: Located, reason: string, remedy: string, fatal = false): void {
    const hints = [this.escapeHint(text), this.trimHint(text), this.commentHint(text)];
    const remedies = [...hints.filter((hint) => hint && !remedy.includes(hint)), remedy];
    this.input.badRecord({ text, offset, reason, remedy: remedies.join("; or "), fatal });
  }

  /** Fails the read over a fault that concerns the whole file, whether or not bad records are skipped. */
  refuse(row: Located, reason: string, remedy: string): never {
    return this.report(row, reason, remedy, true) as never;
  }

  /** Reports a row whose fields cannot be told apart. If it spans lines, its quote may have swallowed good rows. */
  strayQuote(row: Located, isHeader = false): void {
    const remedy = isHeader ? `${QUOTE_REMEDY}; or ${this.titleRemedy(row)}` : QUOTE_REMEDY;
    this.report(row, "text follows a closing quote", remedy, isHeader || /[\r\n]/.test(row.text));
  }

  openQuote(row: Located, reason: string): never {
    return this.refuse(row, reason, QUOTE_REMEDY);
  }

  /** Warns if the row that was taken for the header may be data or a comment. */
  checkHeader({ text, offset }: Located, isUnderEmptyCells = false): void {
    const { header = true, columns } = this.options;
    // Typed columns have been found in it by name.
    if (header !== true || Object.keys(columns ?? {}).length > 0) return;
    const warn = (why: string, remedy: string): void =>
      this.input.warn?.({ text, offset, reason: `this line was taken for the header, ${why}`, remedy });
    if (this.isLikeComment(text)) warn("though it starts like a comment", this.commentHint(text) as string);
    else if (isUnderEmptyCells) {
      const remedy =
        "if it is data, pass header: false or the names as header: [...]; if not, pass skipLines";
      warn("because the row above it has only empty cells", remedy);
    }
  }

  /** Unlike `#id,name`, a remark has a space after its marker. */
  isLikeComment(text: string): boolean {
    return /^\W\W? /.test(text) && this.commentHint(text) !== undefined;
  }

  /** What to do if `firstRow` is not the header. */
  titleRemedy(firstRow: Located): string {
    const lines = this.title()?.lines;
    const skip = `pass skipLines${lines ? `: ${lines}` : ""} if a title is above the header`;
    const comment = this.commentHint(firstRow.text);
    return comment ? `${comment}; or ${skip}` : skip;
  }

  /** Whether a row seems to be part of a title, or the header under it. */
  isInTitle({ offset }: Located): boolean {
    return offset <= (this.title()?.end ?? -1);
  }

  private title(): Title | undefined {
    this.knownTitle ??= [findTitle(this.input, this.options)];
    return this.knownTitle[0];
  }

  private escapeHint(text: string): string | undefined {
    const { quote = '"', escape: given } = this.options;
    if (given !== undefined || !quote || !text.includes(`\\${quote}`)) return undefined;
    return String.raw`pass escape: "\\" if a backslash escapes quotes, as in Spark's files`;
  }

  private trimHint(text: string): string | undefined {
    const { quote = '"', separator, trim } = this.options;
    if (trim || !quote) return undefined;
    const isPadding = (at: number): boolean => text[at] === " " || (text[at] === "\t" && separator !== "\t");
    for (let at = text.indexOf(quote); at >= 0; at = text.indexOf(quote, at + 1)) {
      let start = at;
      while (isPadding(start - 1)) start--;
      // A lone tab may be the separator itself.
      if (start === at || (text.slice(start, at) === "\t" && !",;|".includes(text[start - 1] ?? "\t")))
        continue;
      if (start > 0 && !(separator?.[0] ?? ",;\t|").includes(text[start - 1])) continue;
      return `the space before the quote in ${excerpt(text.slice(Math.max(0, start - 1), at + 12))} makes it plain text: pass trim: true`;
    }
    return undefined;
  }

  private commentHint(text: string): string | undefined {
    const marker = USUAL_COMMENT.exec(text)?.[0];
    if (!marker || this.options.comment !== undefined) return undefined;
    return `pass comment: "${marker}" if lines that start with it are comments`;
  }
}
