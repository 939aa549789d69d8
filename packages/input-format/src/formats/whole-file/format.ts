import type { ByteSource } from "../../fs/file-system.js";
import { packFiles, packFilesBySize } from "../../splits/pack-files.js";
import type { FileReader, Format } from "../format.js";
import { checkTextOptions, DECODE_OPTIONS, type DecodeOptions } from "../text/options.js";
import { readWholeFile, readWholeText } from "./reader.js";

/** Each file is one `[path, content]` record, and small files share a partition. */
function wholeFiles(contentOf: (path: string, open?: (path: string) => ByteSource) => unknown): FileReader {
  return {
    partitions(files, minPartitions, packSize) {
      const splits = files.map(({ path, length }) => ({ path, start: 0, length }));
      return packSize ? packFilesBySize(splits, packSize) : packFiles(splits, minPartitions);
    },
    read: ({ path }, { open }) => [[[path, contentOf(path, open)]]],
  };
}

export const wholeText = {
  reader: {
    options: DECODE_OPTIONS,
    create(options: DecodeOptions): FileReader {
      const checked = checkTextOptions(options);
      return wholeFiles((path, open) => readWholeText(path, checked, open));
    },
  },
} satisfies Format;

export const binary = {
  reader: { options: [], create: () => wholeFiles(readWholeFile) },
} satisfies Format;
