import { appendFileSync, mkdirSync, readFileSync, symlinkSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { DuckDBInstance } from "@duckdb/node-api";
import { type SparkContext, TaskContext } from "@rdd-ts/core";
import { describe, expect, test } from "vitest";
import { observe, sharedContext, testContext, testFolder, upTo } from "../support/context.js";
import { observeRules } from "../support/optimizer.js";
import { parquetOf } from "./skipping-support.js";

const sc = sharedContext({ engine: "inline", master: "local[1]", maxTaskAttempts: 1, optimize: true });
const plain = sharedContext({ engine: "inline", master: "local[1]", maxTaskAttempts: 1, optimize: false });

type Job = (context: SparkContext) => Promise<unknown>;

/** Expects the outcome of a full read, and gives what was done for it. */
async function exact(job: Job) {
  const outcome = (context: SparkContext) =>
    job(context).catch((error) => `threw ${error.message.replace(/stage \d+/gi, "stage")}`);
  const { result, ofType } = await observe(sc, () => observeRules(sc, () => outcome(sc)));
  const full = await observe(plain, () => outcome(plain));
  expect(result.result).toEqual(full.result);
  const bytesIn = (tasks) => tasks.reduce((sum, { metrics }) => sum + (metrics?.bytesRead ?? 0), 0);
  const notes = result.notes
    .filter(({ rule }) => rule.startsWith("skip-"))
    .map(({ text }) => text)
    .join("\n");
  return { ...result, notes, share: bytesIn(ofType("taskEnd")) / bytesIn(full.ofType("taskEnd")) };
}

function write(root: string, files: Record<string, unknown[] | string | Buffer>) {
  for (const [name, content] of Object.entries(files)) {
    mkdirSync(dirname(join(root, name)), { recursive: true });
    writeFileSync(join(root, name), Array.isArray(content) ? parquetOf(content) : content);
  }
  return root;
}

/** Ten days of two shops, in files of different sizes. */
function lake(more: Parameters<typeof write>[1] = {}) {
  const files = upTo(20).map((i) => [
    `day=${i >> 1}/shop=${i % 2 ? "b" : "a"}/part.parquet`,
    upTo(1 + ((i * 7) % 5)).map((n) => ({ id: 10 * i + n, name: `n${n}` })),
  ]);
  return write(testFolder(), { ...Object.fromEntries(files), ...more });
}

const FOUR = { minPartitions: 4 };
const days34 = (context: SparkContext, path: string, options = {}) =>
  context.parquetFile(path, { ...FOUR, ...options }).filter((r) => r.day === "3" || r.day === "4");

describe("skip-row-groups", () => {
  test("gives the rows, partitions and errors of a full read, from few of the bytes", async () => {
    const path = join(testFolder(), "a.parquet");
    const instance = await DuckDBInstance.create(":memory:", { threads: "1" });
    const query = "SELECT i AS id, nullif(i, 9000) AS n, i * 0.37::DOUBLE AS x FROM range(20480) t(i)";
    await (await instance.connect()).run(`COPY (${query}) TO '${path}' (ROW_GROUP_SIZE 2048)`);
    instance.closeSync();
    const rows = (context: SparkContext, options = {}) =>
      context.parquetFile(path, { blockSize: 100_000, ...options });

    const whole = await exact((c) =>
      rows(c)
        .filter((r) => r.id >= 4100)
        .filter((r) => r.id < 4200)
        .glom()
        .collect(),
    );
    expect(whole.counts["skip-row-groups"]).toBe(9);
    expect(whole.share).toBeLessThan(0.3);

    const nulls = await exact((c) =>
      rows(c)
        .filter((r) => r.n < 2)
        .map((r) => r.id)
        .collect(),
    );
    expect([nulls.result, nulls.counts["skip-row-groups"]]).toEqual([[0, 1, 9000], 8]);

    const mapped = await exact((c) =>
      rows(c, { withPath: true })
        .map(([, r]) => ({ ...r, y: r.x * 2 }))
        .keyBy((r) => r.id)
        .filter(([id]) => id === 7)
        .collect(),
    );
    expect(mapped.counts["skip-row-groups"]).toBe(9);

    const thrown = await exact((c) =>
      rows(c)
        .map((r) => ({ id: r.id, s: r.n.toFixed() }))
        .filter((r) => r.id < 5)
        .count(),
    );
    expect(thrown.result).toMatch(/threw.*row 9001/s);

    const counted = await exact(async (c) => {
      const seen = c.accumulator(0);
      await rows(c)
        .filter((r) => seen.add(1) ?? r.id < 5)
        .count();
      return seen.value;
    });
    expect(counted.result).toBe(20_480);
    expect(counted.notes).toMatch(/Reads every row group: `seen.add/);
  });
});

describe("skip-folders", () => {
  test("counts, sums and records in order come without listing the other folders", async () => {
    const path = lake();
    for (const job of [
      (c) => days34(c, path).count(),
      (c) => days34(c, `${path}/day=*`).count(),
      (c) =>
        days34(c, path)
          .map((r) => r.id)
          .sum(),
      (c) =>
        days34(c, path)
          .map((r) => r.id)
          .reduce((a, b) => a + b),
      (c) =>
        days34(c, path)
          .map((r) => [r.shop, r.id])
          .collect(),
      (c) =>
        days34(c, path)
          .map((r) => r.id)
          .take(7),
      (c) => days34(c, path, { columns: ["name", "day"] }).collect(),
    ] satisfies Job[]) {
      const { notes, share } = await exact(job);
      expect(notes, String(job)).toContain("Leaves 8 folders unlisted");
      expect(share, String(job)).toBeLessThan(0.45);
    }
    const nested = await exact((c) =>
      c
        .parquetFile(path)
        .filter((r) => r.id > 9 && r.shop === "b" && r.day < 2)
        .count(),
    );
    expect(nested.notes).toContain("Leaves 10 folders unlisted");
  });

  test("a folder that is not listed is not checked, until an action needs it", async () => {
    const rows = sc.parquetFile(lake({ "day=9/stray/a": "" }));
    expect(await rows.filter((r) => r.day === "0").count()).toBe(4);
    await expect(rows.count()).rejects.toThrow("stray is a subdirectory");
  });

  test("what can see partitions gets them all, and only the kept files are opened", async () => {
    const path = lake();
    const ids = (c: SparkContext) => days34(c, path).map((r) => r.id);
    for (const job of [
      (c) => ids(c).glom().collect(),
      (c) => ids(c).zipWithUniqueId().collect(),
      (c) => ids(c).sample(false, 0.5, 1).count(),
      (c) => ids(c).fold(1, (a, b) => a + b),
      (c) =>
        ids(c)
          .map(() => TaskContext.get().partitionId)
          .collect(),
      (c) =>
        ids(c)
          .map((id) => [id % 7, id])
          .reduceByKey((a, b) => a + b)
          .collect(),
    ] satisfies Job[]) {
      const { notes, counts, share } = await exact(job);
      expect([notes, counts["skip-folders"]], String(job)).toEqual([
        expect.stringContaining("Reads 4 of 20 files"),
        16,
      ]);
      expect(share, String(job)).toBeLessThan(0.3);
    }
  });

  test("explain tells how many files are read", async () => {
    expect(await days34(sc, lake()).explain()).toContain("Applied skip-folders: Reads 4 of 20 files");
  });

  test("other uses of the source see all of it, and each folder as it first was", async () => {
    const { result } = await exact(async (c) => {
      const path = lake({ "day=9/shop=a/more.parquet": [{ extra: true }] });
      const rows = c.parquetFile(path, FOUR);
      const some = rows.filter((r) => r.day === "3");
      const first = await some.count();
      write(path, { "day=3/shop=a/late.parquet": [{ id: -1 }] });
      const ids = some.map((r) => r.id);
      return [
        first,
        await ids.glom().collect(),
        await ids.union(rows.map((r) => r.extra)).collect(),
        await rows.collect(),
      ];
    });
    expect(result[3]).toContainEqual({ id: 0, name: "n0", extra: null, day: "0", shop: "a" });
  });

  test("the columns and types of skipped files still show where a job sees them", async () => {
    const decimal = (type: string) => parquetOf([{ price: 1.5 }], { schema: { price: type } });
    const path = lake({
      "day=3/shop=a/narrow.parquet": decimal("decimal(4,2)"),
      "day=9/shop=a/wide.parquet": decimal("decimal(30,2)"),
      "day=9/shop=a/extra.parquet": [{ extra: 1 }],
    });
    expect((await exact((c) => days34(c, path).collect())).result[0].extra).toBeNull();
    expect(
      (
        await exact((c) =>
          days34(c, path)
            .map((r) => r.extra)
            .collect(),
        )
      ).result[0],
    ).toBeNull();
    expect(
      (
        await exact((c) =>
          days34(c, path)
            .map((r) => r.price)
            .collect(),
        )
      ).result,
    ).toContain("1.50");
    await exact((c) => days34(c, path, { columns: ["day", "extra"] }).collect());
    const withoutKey = await exact((c) =>
      c
        .parquetFile(path, { columns: ["id"] })
        .filter((r) => r.day !== "3")
        .count(),
    );
    expect(withoutKey.result).toBe(63);
    const misspelt = await exact((c) =>
      c
        .parquetFile(lake(), { columns: ["day", "idd"] })
        .filter((r) => r.day === "x")
        .count()
        .catch(({ message }) => /"idd"/.test(message)),
    );
    expect(misspelt.result).toBe(true);
  });

  test("records keep their order where other files change how the kept ones are cut", async () => {
    const path = testFolder();
    const padding = (bytes: number) => Buffer.alloc(bytes, 1);
    const big = (id: number, bytes: number) => parquetOf([{ id, pad: padding(bytes) }]);
    write(path, { "day=3/a": big(1, 4.5e6), "day=4/a": big(2, 4.8e6), "day=5/a": big(3, 9e6) });
    const { result, notes } = await exact((c) =>
      days34(c, path, { minPartitions: 5 })
        .map((r) => r.id)
        .collect(),
    );
    expect([result, notes]).toEqual([[2, 1], expect.not.stringContaining("unlisted")]);
  });

  test("errors name the true partition, and take meets those that a full read meets", async () => {
    const path = lake();
    expect(
      (
        await exact((c) =>
          days34(c, path)
            .map((r) => (r.id === 90 ? r.name.a.b : 1))
            .count(),
        )
      ).result,
    ).toMatch(/^threw/);
    const { notes } = await exact((c) =>
      days34(c, path)
        .map((r) => (r.id === 90 ? r.name.a.b : 1))
        .take(6),
    );
    expect(notes).not.toContain("unlisted");
  });

  test("the record that an error shows has the columns of skipped files", async () => {
    const path = lake({ "day=9/shop=a/extra.parquet": [{ extra: 1 }] });
    const failing = (c: SparkContext) => days34(c, path).map((r) => [r.id === 90 ? r.name.a.b : 1, 1]);
    for (const job of [
      (c) => failing(c).count(),
      (c) => failing(c).glom().collect(),
      (c) =>
        failing(c)
          .reduceByKey((a, b) => a + b, 9)
          .collect(),
      (c) =>
        failing(c)
          .join(c.parallelize([[1, 1]]))
          .glom()
          .count(),
      (c) => failing(c).saveAsTextFile(join(testFolder(), "out")),
      (c) =>
        days34(c, path)
          .keyBy((r) => r.shop)
          .aggregateByKey(0, (n, r) => (r.id === 90 ? r.name.a.b : n), Math.max)
          .count(),
      (c) =>
        failing(c)
          .map(() => TaskContext.get().partitionId)
          .collect(),
    ] satisfies Job[])
      expect((await exact(job)).result, String(job)).toMatch(/was given .*id: 90, name: 'n0', extra: null/);
  });

  test("no effect is repeated for the sake of an error, and no skipped file's damage hides one", async () => {
    const log = join(testFolder(), "log");
    const ids = (path: string) => days34(sc, path, { minPartitions: 1 }).map((r) => r.id);
    const logged = ids(lake({ "day=9/shop=a/extra.parquet": [{ extra: 1 }] })).map((id) => {
      appendFileSync(log, "x");
      throw new Error(`refused ${id}`);
    });
    await expect(logged.count()).rejects.toThrow("refused");
    expect(readFileSync(log, "utf8")).toBe("x");
    const damaged = ids(lake({ "day=9/shop=a/damaged.parquet": "not Parquet" }));
    await expect(
      damaged
        .map((id) => id.a.b)
        .glom()
        .count(),
    ).rejects.toThrow("reading 'b'");
  });

  test.skipIf(process.platform === "win32")(
    "a link to a skipped folder is not read in its place",
    async () => {
      const path = lake();
      symlinkSync("day=1", join(path, "day=x"));
      expect(
        (
          await exact((c) =>
            c
              .parquetFile(path)
              .filter((r) => r.day === "x")
              .count(),
          )
        ).result,
      ).toBe(0);
    },
  );

  test("a standard function that setup replaces is not taken for the real one", async () => {
    const setup = () => {
      const { startsWith } = String.prototype;
      Reflect.set(String.prototype, "startsWith", function (this: string, start: string, at: number) {
        return start === "any" || startsWith.call(this, start, at);
      });
    };
    const rows = testContext({ master: "local[1]", setup }).parquetFile(lake());
    expect(await rows.filter((r) => r.shop === "a" && r.day.startsWith("any")).count()).toBe(30);
    expect(await rows.filter((r) => r.name.startsWith("any")).count()).toBe(60);
  });

  test("JSON and CSV folders are all read, since their bad records are errors", async () => {
    const path = write(testFolder(), { "day=1/a.json": '{"n":1}\n', "day=2/a.json": "{\n" });
    const first = (c: SparkContext, glob: string) =>
      c
        .jsonFile(join(path, glob), { hivePartitioning: true })
        .filter((r) => r.day === "1")
        .count();
    const { result, notes } = await exact((c) => first(c, "."));
    expect([result, notes]).toEqual([
      expect.stringMatching(/threw.*day=2/s),
      expect.stringContaining("with a glob"),
    ]);
    expect(await first(sc, "day={1}")).toBe(1);
  });
});
