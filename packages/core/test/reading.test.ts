import { appendFileSync, renameSync, statSync, utimesSync, writeFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import { describe, expect, test } from "vitest";
import { observe, sharedContext, testContext, testFile, testFolder, upTo } from "./support/context.js";

const sc = sharedContext({ executorMemory: "256m" });

describe("a file that is written after it was listed", () => {
  test("is read as it was then, with a warning, if it has only grown", async () => {
    const path = testFile("app.log", "line\n".repeat(5000));
    const lines = sc.textFile(path, 3);
    await lines.count();
    appendFileSync(path, "more\nand more\n");
    const { result, ofType } = await observe(sc, () => lines.countByValue());
    expect(result).toEqual(new Map([["line", 5000]]));
    expect(ofType("warning")).toMatchObject([
      { message: expect.stringMatching(/app\.log has grown.*25000 bytes/) },
    ]);
  });

  test.each([1, 2, 9])("has its last record finished, in %i partitions", async (minPartitions) => {
    const [csv, json] = [testFile("a.csv", "a,b\n1,23"), testFile("a.jsonl", '{"a":1}\r\n{"a":')];
    const rdds = [sc.csvFile(csv, minPartitions), sc.jsonFile(json, minPartitions)];
    for (const rdd of rdds) await rdd.getNumPartitions();
    appendFileSync(csv, "45\n6,7\n");
    appendFileSync(json, '2}\r\n{"a":3}\r\n');
    expect(await sc.union(rdds).collect()).toEqual([{ a: "1", b: "2345" }, { a: 1 }, { a: 2 }]);
  });

  test("is a warning if it was empty", async () => {
    const path = testFile("a", "");
    const lines = sc.textFile(path);
    await lines.count();
    writeFileSync(path, "new\n");
    const { ofType } = await observe(sc, () => lines.count());
    expect(ofType("warning")).toMatchObject([{ message: expect.stringMatching(/a has grown/) }]);
  });

  test("is an error if a longer file with the same ends takes its name", async () => {
    const ends = "x".repeat(5000);
    const path = testFile("a", `${ends}\nold\n${ends}\n`);
    const lines = sc.textFile(path);
    await lines.count();
    writeFileSync(`${path}.new`, `${ends}\nnew\n${ends}\nmore\n`);
    renameSync(`${path}.new`, path);
    await expect(lines.count()).rejects.toThrow(/changed after it was listed/);
  });

  test("is an error if that happens while a task reads it", async () => {
    const path = testFile("a", "old\n".repeat(500_000));
    const lines = sc.textFile(path, 1).mapPartitions(function* (all) {
      let isFirst = true;
      for (const line of all) {
        if (isFirst) writeFileSync(path, "new\n".repeat(500_000));
        isFirst = false;
        yield line;
      }
    });
    await expect(lines.count()).rejects.toThrow(/changed after it was listed/);
  });

  test("is an error if its length and time are put back", async () => {
    const path = testFile("a", "a\nb\n");
    utimesSync(path, 1000, 1000);
    const lines = sc.textFile(path);
    await lines.count();
    writeFileSync(path, "c\nd\n");
    utimesSync(path, 1000, 1000);
    expect(statSync(path).mtimeMs).toBe(1_000_000);
    await expect(lines.collect()).rejects.toThrow(/changed after it was listed/);
  });

  test("is an error among many newer files too", async () => {
    const folder = testFolder();
    for (const n of upTo(120)) testFile(`${n}`, "a\n", folder);
    const old = testFile("old", "a\n", folder);
    utimesSync(old, 1000, 1000);
    const lines = sc.textFile(folder);
    expect(await lines.count()).toBe(121);
    writeFileSync(old, "b\n");
    await expect(lines.count()).rejects.toThrow(/old changed after it was listed/);
  });

  test("does not disturb an RDD that is cached", async () => {
    const path = testFile("a", "a\nb\n");
    const lines = sc.textFile(path).cache();
    await lines.count();
    writeFileSync(path, "other\n");
    expect(await lines.collect()).toEqual(["a", "b"]);
  });
});

describe("in an executor of 256 MB", () => {
  test("an open quote before 10 million short rows is an error that names its line", async () => {
    const path = testFile("a.csv", `a,b\n1,2\n3,4\n5,"x\n${"1,2\n".repeat(10_000_000)}`);
    await expect(sc.csvFile(path).count()).rejects.toThrow(/a\.csv, line 4 .*a quote is not closed/);
  });

  test.each([
    ['""', undefined],
    ['\\"', "\\"],
  ])("an 18 MB cell full of %s is read", async (pair, mask) => {
    const path = testFile("a.csv", `a,b\n1,"${pair.repeat(9_000_000)}"\n`);
    const cells = sc.csvFile(path, { escape: mask }).map(({ b }) => [b.length, /^"+$/.test(b)]);
    expect(await cells.collect()).toEqual([[9_000_000, true]]);
  });

  test("short rows under a wide header are filled a few at a time", async () => {
    const header = upTo(1000).map((n) => `c${n}`);
    const path = testFile("a.csv", `${header}\n${"\n".repeat(100_000)}`);
    expect(await sc.csvFile(path, { blankRows: "keep" }).count()).toBe(100_000);
  });

  test("a long cell of decimal commas is an error that names it", async () => {
    const path = testFile("a.csv", `a;b\n1;${"1,".repeat(12_000_000)}`);
    const rows = sc.csvFile(path, { columns: { b: "number" }, decimal: "," });
    await expect(rows.count()).rejects.toThrow(/line 2 .*is not a number/);
  });

  test("a line of a million big integers is read", async () => {
    const path = testFile("a.jsonl", `{"ids":[${"12345678901234567891,".repeat(1_000_000)}1]}`);
    const ends = sc.jsonFile(path, { bigIntegers: "bigint" }).map(({ ids }) => ids.slice(-2));
    expect(await ends.collect()).toEqual([[12345678901234567891n, 1]]);
  });

  test("skipped records of more than that size stream", async () => {
    const path = testFile("a.csv", `a,b\n${"x\n".repeat(1_500_000)}`);
    const skipped = sc.csvFile(path, { badRecords: "skip", minPartitions: 1 }).skippedRecords();
    expect(await skipped.map(({ remedy }) => remedy.trim().length).count()).toBe(1_500_000);
  });
});

test("a task reads any number of gzipped files in the same memory", async () => {
  const paths = Array(40_000).fill(testFile("a.gz", gzipSync("line\n".repeat(200))));
  const small = testContext({ executorMemory: "64m" });
  expect(await small.wholeTextFiles(paths, 1).count()).toBe(40_000);
});
