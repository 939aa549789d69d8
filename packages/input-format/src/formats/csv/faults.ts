// What the reader says of text that it cannot read. Each message first names the options that the text suggests.
import { excerpt } from "../../errors.js";
import type { SplitInput } from "../input-format.js";
import type { Located } from "../text/position.js";
import type { CsvOptions } from "./options.js";
import { findTitle, type Title } from "./title.js";

const QUOTE_REMEDY = "double each quote inside a quoted field, or pass quote: false if quotes are plain text";
const USUAL_COMMENT = /^(#|\/\/|--(?!\d)|%)/;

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
    for (let at = text.indexOf(` ${quote}`); at >= 0; at = text.indexOf(` ${quote}`, at + 1)) {
      let start = at;
      while (text[start - 1] === " ") start--;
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
