export { type ByteSource, openLocalFile } from "./bytes/byte-source.js";
export { isGzipName } from "./bytes/compression.js";
export { InputError } from "./errors.js";
export { csvFormat } from "./formats/csv/format.js";
export type { CsvColumnType, CsvOptions, CsvRow } from "./formats/csv/options.js";
export { type JsonLinesOptions, jsonLinesFormat } from "./formats/json-lines.js";
export { offsetTextFormat, textFormat } from "./formats/text.js";
export type { BadRecord, InputFormat, SplitInput } from "./input-format.js";
export type { FileStatus, FileSystem } from "./listing/file-system.js";
export { type InputFile, type ListOptions, listFiles } from "./listing/list-files.js";
export { localFileSystem, toLocalPath } from "./listing/local-file-system.js";
export { type ReadOptions, readSplit, surveySplit } from "./read-split.js";
export { readWholeFile, readWholeText } from "./read-whole.js";
export { type FileSplit, getNewApiSplits, getOldApiSplits } from "./splits/get-splits.js";
export { packFiles } from "./splits/pack-files.js";
export {
  explainSplitSize,
  type NewApiOptions,
  type OldApiOptions,
  type SplitRule,
  type SplitSizeWorking,
  type SplitSource,
} from "./splits/split-size.js";
export type { LineBatch } from "./text/line-reader.js";
export type { DecodeOptions, TextOptions } from "./text/options.js";
