// `@rdd-ts/input-format/internal`: all that our other packages use. It promises nothing; index.ts picks what is public.
export type { CompressionCodec } from "./compression/codec.js";
export { CODECS, COMPRESSIONS, type Compression, codecOf, NAMED_CODECS } from "./compression/codecs.js";
export { isSplittableName } from "./compression/content.js";
export { isSequenceFile } from "./compression/sequence-signature.js";
export { unsupportedExtension } from "./compression/unsupported.js";
export { InputError } from "./errors.js";
export type { CsvColumnType, CsvOptions, CsvRow } from "./formats/csv/options.js";
export { csvFormat } from "./formats/csv/reader.js";
export type { CsvWriterOptions } from "./formats/csv/writer.js";
export {
  type FieldBatch,
  type FieldPath,
  type FieldVector,
  type Scanned,
  type ScanRequest,
  TEXT_PADDING,
} from "./formats/field-batch.js";
export type { Bound, FieldSummary, PossibleValues, ValueRange } from "./formats/field-summary.js";
export {
  type FileReader,
  type FileReadOptions,
  type FileSchema,
  type FileSchemas,
  type KnownFields,
  splitReader,
  type WriterFactory,
} from "./formats/format.js";
export { configure, FORMATS, type FormatName, type WritableFormatName } from "./formats/formats.js";
export type { BadRecord, InputFormat, SkippedRecord, SplitInput } from "./formats/input-format.js";
export type { JsonLinesOptions } from "./formats/json/options.js";
export { jsonLinesFormat } from "./formats/json/reader.js";
export type { ObjectFileOptions } from "./formats/object/format.js";
export { inspectParquet } from "./formats/parquet/format.js";
export type { ParquetOptions } from "./formats/parquet/options.js";
export type { ParquetSchema, ParquetType, ParquetWriterOptions } from "./formats/parquet/writing/options.js";
export { readSplit, surveySplit } from "./formats/read-split.js";
export type { RecordModel } from "./formats/record-model.js";
export {
  type MemoryBudget,
  type Output,
  type Piece,
  piecesOf,
  type RecordWriter,
  UNBOUNDED,
  type WriterContext,
} from "./formats/record-writer.js";
export { SYNC_INTERVAL } from "./formats/sequence/format.js";
export type { SequenceFileOptions } from "./formats/sequence/options.js";
export type { ReadOptions } from "./formats/split-input.js";
export type { LineBatch } from "./formats/text/line-block.js";
export { streamLines } from "./formats/text/line-reader.js";
export type { DecodeOptions, TextOptions } from "./formats/text/options.js";
export { offsetTextFormat, textFormat } from "./formats/text/reader.js";
export { textWriter } from "./formats/text/writer.js";
export { readWholeFile, readWholeText } from "./formats/whole-file/reader.js";
export { forEachAtOnce } from "./fs/at-once.js";
export { type BlockLocation, type LocatedFile, locateBlocks } from "./fs/block-location.js";
export { DEFAULT_BUFFER_SIZE, storedBytes } from "./fs/buffered-reader.js";
export type { RangeReader } from "./fs/chunks.js";
export { commitMarker } from "./fs/commit-marker.js";
export type {
  ByteSink,
  ByteSource,
  FileListing,
  FileStatus,
  FileSystem,
  FinishedUpload,
  FolderFileSystem,
  FolderListing,
  ObjectStore,
  StoredObject,
  Upload,
  UploadSink,
} from "./fs/file-system.js";
export { fileSystemOf, findFileSystem } from "./fs/file-systems.js";
export { type FileVersion, growthWarning, openVersion, versionsOf } from "./fs/file-version.js";
export { hadoopInTask, hadoopOnDriver } from "./fs/hadoop/hadoop-file-system.js";
export { isHidden } from "./fs/hidden-names.js";
export { openLocalFile } from "./fs/local-file-system.js";
export { localListing } from "./fs/local-listing.js";
export { parentOf, parsePath, refuseKeysIn, withoutPassword } from "./fs/path.js";
export { isInPartitionFolder } from "./hive/discovery.js";
export { FolderChoice } from "./hive/folder-choice.js";
export { type PartitionValues, parsePartitionFolder, partitionFolderName } from "./hive/folder-names.js";
export type { HivePartitioningOptions } from "./hive/options.js";
export {
  getFilePartitions,
  MAX_PARTITION_BYTES,
  maxSplitBytes,
  OPEN_COST_BYTES,
} from "./splits/file-partitions.js";
export { type FileSplit, getNewApiSplits, getOldApiSplits, type LocatedSource } from "./splits/get-splits.js";
export {
  type DatedFile,
  type InputFile,
  type ListedRoots,
  type ListOptions,
  listDatedFiles,
  listFiles,
} from "./splits/list-files.js";
export { packFiles } from "./splits/pack-files.js";
export { packLocations, splitLocations } from "./splits/preferred-locations.js";
export { getNewApiSplitHosts, getOldApiSplitHosts, type SplitHosts } from "./splits/split-hosts.js";
export {
  explainSplitSize,
  type NewApiOptions,
  type OldApiOptions,
  type SplitRule,
  type SplitSizeWorking,
  type SplitSource,
} from "./splits/split-size.js";
