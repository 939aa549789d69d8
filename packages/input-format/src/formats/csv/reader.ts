import type { InputFormat, SplitInput } from "../input-format.js";
import { isSplittable } from "../text/reader.js";
import { readLayout } from "./layout.js";
import { type CsvOptions, type CsvRow, checkCsvOptions } from "./options.js";
import { recordParser } from "./records.js";
import { batchesFrom, RowJoiner } from "./rows.js";
import { alignQuotes, type QuoteSurvey, surveyQuotes } from "./survey.js";

/**
 * Reads CSV rows, each file by its own header. A row belongs to the split that owns its first line.
 * A split read without a hint gives the same rows, but must scan all of the file before it.
 */
export function csvFormat<const Options extends CsvOptions = Record<never, never>>(
  options?: Options,
): InputFormat<CsvRow<Options>> {
  const csv = checkCsvOptions(options ?? {});
  const format: InputFormat<object, QuoteSurvey, boolean> = {
    splittable: isSplittable(csv),
    badRecords: csv.badRecords,

    survey(input: SplitInput<boolean>): QuoteSurvey {
      const layout = readLayout(input, csv);
      return layout ? surveyQuotes(input.lines(csv), layout) : [false, true];
    },

    align: alignQuotes,

    *read(input: SplitInput<boolean>): Iterable<object[]> {
      const layout = readLayout(input, csv);
      if (!layout) return;
      const parse = recordParser(input, layout, csv);
      const startsInQuotes = input.hint ?? surveyQuotes(input.lines(csv, "before"), layout)[0];
      const joiner = new RowJoiner(input, layout.dialect, startsInQuotes);
      for (const [batch, first] of batchesFrom(input.lines(csv), layout.dataStart)) {
        yield parse(joiner.rowsOf(batch, first));
      }
      const last = joiner.finish(input.lines(csv, "after"));
      if (last) yield parse(last);
    },
  };
  return format as InputFormat<CsvRow<Options>>;
}
