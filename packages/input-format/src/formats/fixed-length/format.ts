import { CODECS, codecOf } from "../../compression/codecs.js";
import { getNewApiSplits } from "../../splits/get-splits.js";
import { explainSplitSize } from "../../splits/split-size.js";
import { checkInteger } from "../../validate.js";
import type { FileReader, Format } from "../format.js";
import { checkWhole, readRecords } from "./reader.js";

/** Records of one length, with nothing between them. Splits are those of the new API, rounded down to whole records. */
export const fixedLength = {
  reader: {
    options: ["recordLength"],
    create({ recordLength = 1 }: { recordLength?: number }): FileReader {
      checkInteger("recordLength", recordLength, 1);
      const inWholeRecords = (size: number): number => Math.max(recordLength, size - (size % recordLength));
      return {
        splits(listed, sizes) {
          // Where a record starts in a compressed file is known only from the file's start.
          const files = listed.map((file) =>
            codecOf(file.path) === CODECS.none ? file : { ...file, splittable: false },
          );
          for (const { path, length, splittable } of files)
            if (splittable) checkWhole(path, length, recordLength);
          const sized = explainSplitSize(files, { ...sizes, api: "new" }).files;
          return getNewApiSplits(
            files.map((file, i) => ({ ...file, blockSize: inWholeRecords(sized[i].splitSize) })),
          );
        },
        read: (split, options) => readRecords(split, recordLength, options),
      };
    },
  },
} satisfies Format;
