import type { InputFormat, SplitInput } from "../input-format.js";
import { isSplittable } from "../text/reader.js";
import { Faults } from "./faults.js";
import { readLayout } from "./layout.js";
import { type CsvOptions, type CsvRow, checkCsvOptions } from "./options.js";
import { RecordParser } from "./records.js";
import { batchesFrom, RowJoiner } from "./rows.js";
import { alignQuotes, type QuoteSurvey, surveyQuotes } from "./survey.js";

const DOUBTFUL_HEADER = {
  reason: "this line was taken for the header, because the row above it has only empty cells",
  remedy: "if it is data, pass header: false or the names as header: [...]; if not, pass skipLines",
};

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
      const layout = readLayout(input, csv, new Faults(input, csv));
      return layout ? surveyQuotes(input.lines(csv), layout) : [false, true];
    },

    align: alignQuotes,

    *read(input: SplitInput<boolean>): Iterable<object[]> {
      const faults = new Faults(input, csv);
      const layout = readLayout(input, csv, faults);
      if (!layout) return;
      const parser = new RecordParser(input, layout, csv, faults);
      if (layout.isHeaderInDoubt && input.start === 0)
        input.warn?.({ ...layout.firstRow, ...DOUBTFUL_HEADER });
      const startsInQuotes = input.hint ?? surveyQuotes(input.lines(csv, "before"), layout)[0];
      const joiner = new RowJoiner(input, layout.dialect, faults, startsInQuotes);
      for (const [batch, first] of batchesFrom(input.lines(csv), layout.dataStart)) {
        yield parser.parse(joiner.rowsOf(batch, first));
      }
      const last = joiner.finish(input.lines(csv, "after"));
      if (last) yield parser.parse(last);
    },
  };
  return format as InputFormat<CsvRow<Options>>;
}
