import { readFileSync, renameSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { observe, sharedContext, testFile, testFolder, upTo } from "./support/context.js";
import { startProgram } from "./support/programs.js";

const sc = sharedContext();

describe("what is saved reads back equal at any split size", () => {
  const awkward = fc.string({
    unit: fc.constantFrom("a", "1", " ", ",", ";", "\t", '"', "\n", "\r", "é", "\u2028", "😀", "="),
  });
  const row = fc.record(
    { id: fc.double({ noNaN: true, noDefaultInfinity: true }).map((n) => n + 0), text: awkward },
    { noNullPrototype: true },
  );

  test.each([
    ["Text", "textFile", awkward.map((text) => text.replace(/[\r\n]/g, "")), {}, {}],
    ["Json", "jsonFile", fc.jsonValue().map((value) => JSON.parse(JSON.stringify(value))), {}, {}],
    ["Csv", "csvFile", row, { escapeFormulas: false }, { columns: { id: "number" } }],
    [
      "Csv",
      "csvFile",
      fc.record({ only: awkward }, { noNullPrototype: true }),
      { escapeFormulas: false },
      {},
    ],
    ["Object", "objectFile", fc.anything({ withBigInt: true, withMap: true, withDate: true }), {}, {}],
  ])("%s", async (kind, read, record, saving, reading) => {
    const out = join(testFolder(), "out");
    const layout = fc.record({
      slices: fc.integer({ min: 1, max: 3 }),
      minPartitions: fc.integer({ min: 1, max: 40 }),
    });
    await fc.assert(
      fc.asyncProperty(
        fc.array(record, { maxLength: 15 }),
        layout,
        fc.constantFrom("none", "gzip"),
        async (records, { slices, minPartitions }, compression) => {
          await sc
            .parallelize(records, slices)
            [`saveAs${kind}File`](out, { ...saving, compression, overwrite: true });
          expect(await sc[read](out, { ...reading, minPartitions }).collect()).toEqual(records);
        },
      ),
      { numRuns: 60 },
    );
  });

  test("a gzipped object file whose name ends in .gzip", async () => {
    const out = join(testFolder(), "out");
    const rows = sc.range(0, 100_000, 1, 1).map((n) => `row ${n}`);
    await rows.saveAsObjectFile(out, { compression: "gzip" });
    renameSync(join(out, "part-00000.gz"), join(out, "part-00000.gzip"));
    expect(await sc.objectFile(out).count()).toBe(100_000);
  });

  test.each(["none", "gzip"])(
    "a large object file of class instances, with compression %s",
    async (compression) => {
      class Row {
        constructor(readonly n: number) {}
      }
      const out = join(testFolder(), "out");
      await sc
        .range(0, 100_000, 1, 1)
        .map((n) => new Row(n))
        .saveAsObjectFile(out, { compression });
      const rows = await sc.objectFile(out, { classes: [Row], minPartitions: 7 }).collect();
      expect(rows.map((each) => each instanceof Row && each.n)).toEqual(upTo(100_000));
      await expect(sc.objectFile(out).count()).rejects.toThrow(/instances of Row; list that class/);
    },
  );
});

describe("CSV", () => {
  test("is read in parallel, with line breaks inside quotes, each file by its own header", async () => {
    const folder = testFolder();
    testFile("a.csv", 'id,note\r\n1,"x\r\n2,y"\r\n3,"""\n"\r\n', folder);
    testFile("b.csv.gz", gzipSync("\ufeffnote;id\nz;4\n"), folder);
    const rows = sc.csvFile(folder, { blockSize: 8, columns: { id: "number" } });
    expect(await rows.getNumPartitions()).toBeGreaterThan(4);
    expect(await rows.collect()).toEqual([
      { id: 1, note: "x\r\n2,y" },
      { id: 3, note: '"\n' },
      { id: 4, note: "z" },
    ]);
  });

  test("output keeps text from running as a formula, and numbers as numbers", async () => {
    const out = join(testFolder(), "out");
    await sc.parallelize([{ text: "=1+1", n: -2 }], 1).saveAsCsvFile(out);
    expect(readFileSync(join(out, "part-00000"), "utf8")).toMatch(/^text,n\r?\n'=1\+1,-2\r?\n$/);
  });

  test("a CSV row that equals the header reads back", async () => {
    const out = join(testFolder(), "out");
    const rows = [{ from: "from", to: "to" }];
    await sc.parallelize(rows, 1).saveAsCsvFile(out);
    expect(await sc.csvFile(out).collect()).toEqual(rows);
  });
});

describe("a bad record", () => {
  const lines = '{"n":1}\n{oops\n\n{"n":2}\n{"n":\n';

  test("fails the job at once, with its file, place and text", async () => {
    const { result, ofType } = await observe(sc, () =>
      sc
        .jsonFile(testFile("a.jsonl", lines), 1)
        .count()
        .catch((error) => error),
    );
    expect(result.message).toMatch(/a\.jsonl.*line 2.*\{oops.*badRecords/);
    expect(ofType("taskStart")).toHaveLength(1);
  });

  test("can be skipped and counted", async () => {
    const skipped = sc.accumulator(0);
    const values = sc.jsonFile(testFile("a.jsonl", lines), { badRecords: "skip", skipped });
    await values.count();
    expect([await values.collect(), skipped.value]).toEqual([[{ n: 1 }, { n: 2 }], 2]);
  });

  test("that is skipped without a counter is reported on stderr", async () => {
    const path = JSON.stringify(testFile("a.csv", "a,b\n1,2\n3\n4,5\n"));
    const { finished } = startProgram(
      `console.log(await sc.csvFile(${path}, { badRecords: "skip" }).count());`,
    );
    expect(await finished).toMatchObject({
      stdout: "2\n",
      stderr: "rdd-ts: csvFile at main.mjs:3 skipped 1 bad record.\n",
    });
  });

  test("in another encoding is an error until the encoding is named", async () => {
    const path = testFile("a.txt", Buffer.from("caf\xe9\n", "latin1"));
    await expect(sc.textFile(path).count()).rejects.toThrow(/a\.txt.*encoding/);
    expect(await sc.textFile(path, { encoding: "latin1" }).collect()).toEqual(["café"]);
    expect(await sc.textFile(path, { invalidBytes: "replace" }).collect()).toEqual(["caf\ufffd"]);
  });
});

test("a format of the user's own reads each split", async () => {
  const width = 3;
  const fixedWidth = {
    *read(input) {
      for (const { lines } of input.lines())
        yield lines.map((line) => [line.slice(0, width), line.slice(width)]);
    },
  };
  expect(await sc.formatFile(testFile("a", "abc1\ndef2\n"), fixedWidth, 3).collect()).toEqual([
    ["abc", "1"],
    ["def", "2"],
  ]);
});
