export { type CsvEncoderOptions, csvEncoder } from "./csv.js";
export type { RecordEncoder } from "./encoder.js";
export { jsonEncoder } from "./json.js";
export { readObjectBlocks } from "./object-reader.js";
export { objectFileEncoder } from "./object-writer.js";
export { textEncoder } from "./text.js";
