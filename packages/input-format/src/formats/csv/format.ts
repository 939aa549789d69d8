import { type Format, splitReader } from "../format.js";
import { TEXT_OPTIONS } from "../text/options.js";
import type { CsvOptions } from "./options.js";
import { csvFormat } from "./reader.js";
import { type CsvWriterOptions, csvWriter } from "./writer.js";

export const csv = {
  reader: {
    options: [
      ...TEXT_OPTIONS,
      "badRecords",
      "header",
      "separator",
      "quote",
      "escape",
      "comment",
      "skipLines",
      "columns",
      "decimal",
      "trim",
      "nullValues",
      "quotedNulls",
      "blankRows",
    ],
    create: (options: CsvOptions) => ({ ...splitReader(csvFormat(options)), looksOnlyBack: true }),
  },
  writer: {
    options: ["header", "columns", "separator", "escapeFormulas"],
    create: (options: CsvWriterOptions, records) => csvWriter(records, options),
  },
} satisfies Format;
