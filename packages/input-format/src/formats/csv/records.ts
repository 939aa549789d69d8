import { excerpt } from "../../errors.js";
import type { SplitInput } from "../input-format.js";
import { compileRowBuilder, resolveColumns, TITLE_REMEDY } from "./columns.js";
import type { Layout } from "./layout.js";
import type { CsvOptions } from "./options.js";
import { type RowBatch, reportStrayQuote } from "./rows.js";
import { BadValue } from "./values.js";

const REPEATED_HEADER = {
  reason: "the header appears again, as when files are joined end to end",
  remedy: "remove it, quote its cells differently if it is data",
};

/** Makes the function that turns one file's rows into records, and reports those that are bad. */
export function recordParser(
  input: SplitInput,
  layout: Layout,
  options: CsvOptions,
): (batch: RowBatch) => object[] {
  const { dialect, dataStart } = layout;
  const columns = options.header === false ? undefined : resolveColumns(input, layout, options);
  const build = columns ? compileRowBuilder(columns) : (fields: string[]): string[] => fields;
  const named = new Set(columns?.map((column) => column.index));
  const width = (columns?.at(-1)?.index ?? -1) + 1;
  // With one column, a value that equals the name is more likely to be data.
  const header = named.size > 1 && (options.header ?? true) === true ? layout.firstRow.text : undefined;
  const headerWithBom = header && `\ufeff${header}`;

  /** What is wrong with the number or place of a row's values, if anything. */
  function misfit(fields: string[]): string | undefined {
    if (!columns || (fields.length === width && named.size === width)) return undefined;
    const stray = fields.findIndex((field, index) => !named.has(index) && field.trim() !== "");
    if (fields.length >= width && stray < 0) return undefined;
    if (stray >= 0 && stray < width) return `field ${stray + 1} has a value but no name in the header`;
    return `the row has ${fields.length} field${fields.length === 1 ? "" : "s"} but the header names ${width}`;
  }

  function reportMisfit(text: string, offset: number, reason: string, fieldCount: number): void {
    const isFirst = offset === dataStart;
    // Under a title every row is too wide, and skipping them would leave nothing.
    const fatal = isFirst && columns?.length === 1 && fieldCount > 1;
    const remedy = `${isFirst ? TITLE_REMEDY : "check its quotes"}, name the separator, read arrays with header: false`;
    input.badRecord({ offset, text, reason, remedy, fatal });
  }

  return ({ rows, offsetOf }: RowBatch): object[] => {
    const records: object[] = [];
    for (let i = 0; i < rows.length; i++) {
      const text = rows[i];
      if (dialect.isEmpty(text)) continue;
      if (text === header || text === headerWithBom) {
        input.badRecord({ offset: offsetOf(i), text, ...REPEATED_HEADER });
        continue;
      }
      const fields = dialect.fields(text);
      if (!fields) {
        reportStrayQuote(input, text, offsetOf(i));
        continue;
      }
      const fault = misfit(fields);
      if (fault) {
        reportMisfit(text, offsetOf(i), fault, fields.length);
        continue;
      }
      try {
        records.push(build(options.trim ? fields.map((field) => field.trim()) : fields));
      } catch (error) {
        if (!(error instanceof BadValue)) throw error;
        const reason = `${excerpt(error.text)} in column ${excerpt(error.column)} is not ${error.expected}`;
        input.badRecord({ offset: offsetOf(i), text, reason, remedy: error.remedy });
      }
    }
    return records;
  };
}
