import { type Format, splitReader } from "../format.js";
import { TEXT_OPTIONS } from "../text/options.js";
import { type JsonLinesOptions, jsonLinesFormat } from "./reader.js";
import { jsonWriter } from "./writer.js";

export const json = {
  reader: {
    options: [...TEXT_OPTIONS, "badRecords", "arrayRecords", "bigIntegers"],
    create: (options: JsonLinesOptions) => splitReader(jsonLinesFormat(options)),
  },
  writer: { options: [], create: (_, records) => jsonWriter(records) },
} satisfies Format;
