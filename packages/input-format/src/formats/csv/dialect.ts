import Papa from "papaparse";

/** How one file writes its fields. */
export class Dialect {
  private parser?: Papa.Parser;

  constructor(
    readonly separator: string,
    readonly quote: string | false,
  ) {}

  hasQuote(text: string): boolean {
    return this.quote !== false && text.includes(this.quote);
  }

  /**
   * Whether a quoted field is open at the end of a line, given whether one was at its start. Only a
   * quote at the start of a field opens one: in `5" nail` it is text.
   */
  endsInQuotes(line: string, startsInQuotes: boolean): boolean {
    const { quote, separator } = this;
    if (quote === false) return false;
    let inQuotes = startsInQuotes;
    for (let at = line.indexOf(quote); at >= 0; at = line.indexOf(quote, at + 1)) {
      if (!inQuotes) inQuotes = at === 0 || line.endsWith(separator, at);
      else if (line[at + 1] === quote) at++;
      else inQuotes = false;
    }
    return inQuotes;
  }

  /** The fields of a whole row, or `undefined` if text follows a closing quote. */
  fields(row: string): string[] | undefined {
    return this.hasQuote(row) ? this.parse([row])?.[0] : splitAt(row, this.separator);
  }

  /** `fields` of each row. Those with quotes share one call of the parser, which is costly to enter. */
  fieldsOfEach(rows: string[]): (string[] | undefined)[] {
    const quoted = rows.filter((row) => this.hasQuote(row));
    const parsed = quoted.length > 0 ? this.parse(quoted) : undefined;
    let next = 0;
    return rows.map((row) => (parsed && this.hasQuote(row) ? parsed[next++] : this.fields(row)));
  }

  private parse(rows: string[]): string[][] | undefined {
    this.parser ??= new Papa.Parser({
      delimiter: this.separator,
      quoteChar: this.quote as string,
      newline: "\n",
    });
    // Papa Parse allows spaces after a closing quote before a line end, but not before the end of the text.
    const { data, errors } = this.parser.parse(`${rows.join("\n")}\n`, 0, true);
    return errors.length === 0 && data.length === rows.length ? data : undefined;
  }

  /** Whether a row is blank or, as spreadsheets save an empty row, nothing but separators. */
  isEmpty(row: string): boolean {
    for (let i = 0; i < row.length; i++) {
      if (row[i] !== this.separator[0] && row[i] !== " " && row[i] !== "\t") return false;
    }
    return true;
  }
}

/** `String.split`, without the call into V8's runtime that dominates on short rows. */
function splitAt(row: string, separator: string): string[] {
  const fields: string[] = [];
  let start = 0;
  for (let end = row.indexOf(separator); end >= 0; end = row.indexOf(separator, start)) {
    fields.push(row.slice(start, end));
    start = end + separator.length;
  }
  fields.push(row.slice(start));
  return fields;
}
