import { createHash } from "node:crypto";
import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { fileSystemLaws } from "../../../packages/core/test/laws/file-system-laws.js";
import { partitioningLaws } from "../../../packages/core/test/laws/partitioning-laws.js";
import { readingLaws } from "../../../packages/core/test/laws/reading-laws.js";
import { savingLaws } from "../../../packages/core/test/laws/saving-laws.js";
import { upTo } from "../../../packages/core/test/support/context.js";
import type { Place } from "../support/places.js";
import type { OnYarn } from "../support/yarn.js";

const MIB = 2 ** 20;
const SEQUENCE_FILES = new URL("../../../packages/core/test/fixtures/data/sequence/", import.meta.url);

/** Over 2 MiB, however it is compressed. */
export const ROWS = upTo(36_000).map((n) => ({
  id: `${n}`,
  hash: createHash("sha512").update(`${n}`).digest("base64url").replace(/^-/, "_"),
}));

const digestOf = (records: unknown) => createHash("sha1").update(JSON.stringify(records)).digest("hex");

/** Every law of files, and every format in files of several blocks. */
export function storeLaws(shared: OnYarn, { folder, savingFolder }: Place) {
  describe("the laws of file systems", () => fileSystemLaws(shared, folder));
  describe("the laws of reading", () => readingLaws(shared, folder));
  describe("the laws of saving", () => {
    savingLaws(shared, savingFolder, { compressions: ["gzip"], megabytes: 1 });
    partitioningLaws(shared, savingFolder);
  });

  describe("formats", () => {
    test.each([
      ...["none", "gzip", "zstd"].map((compression) => ["Text", "textFile", { compression }]),
      ["Json", "jsonFile", {}],
      ["Csv", "csvFile", {}],
      ["Object", "objectFile", {}],
      ...["snappy", "zstd"].map((compression) => ["Parquet", "parquetFile", { compression }]),
    ])("%s goes out and comes back through %s, with %j", async (format, source, options) => {
      const { path } = await folder();
      const records = format === "Text" ? ROWS.map(({ hash }) => hash) : ROWS;
      await shared.sc.parallelize(records, 1)[`saveAs${format}File`](`${path}/out`, options);
      expect(digestOf(await shared.sc[source](`${path}/out`, { blockSize: MIB }).collect())).toBe(
        digestOf(records),
      );
    });

    test("records of a fixed length cross the edges of blocks", async () => {
      const { path, write } = await folder();
      await write("data", ROWS.map(({ hash }) => hash).join(""));
      const records = shared.sc.binaryRecords(path, 86, { blockSize: MIB });
      expect(await records.getNumPartitions()).toBe(3);
      const texts = await records.map((bytes) => Buffer.from(bytes).toString()).collect();
      expect(digestOf(texts)).toBe(digestOf(ROWS.map(({ hash }) => hash)));
    });

    test("sequence files are split at their sync marks", async () => {
      const { path, write } = await folder();
      const names = ["none", "gzip-record", "snappy-block", "bzip2-block"];
      for (const name of names) await write(name, readFileSync(new URL(`${name}.seq`, SEQUENCE_FILES)));
      expect(await shared.sc.sequenceFile(path, 8).keys().collect()).toEqual(names.flatMap(() => upTo(9)));
    });

    test("a checkpoint is written there, and read in place of the lineage", async () => {
      const { sc } = shared;
      const { path, names } = await folder();
      sc.setCheckpointDir(path);
      const calls = sc.accumulator(0);
      const rows = sc.parallelize(ROWS, 1).map((row) => {
        calls.add(1);
        return row;
      });
      rows.checkpoint();
      await rows.count();
      const before = calls.value;
      expect(digestOf(await rows.collect())).toBe(digestOf(ROWS));
      expect([calls.value, (await names()).length]).toEqual([before, 1]);
    });
  });
}
