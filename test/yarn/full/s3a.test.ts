import { readFileSync } from "node:fs";
import { join } from "node:path";
import { afterEach, beforeEach, describe, expect, test } from "vitest";
import { testFile, upTo } from "../../../packages/core/test/support/context.js";
import {
  REPOSITORY,
  start,
  startProgram,
  testProject,
} from "../../../packages/core/test/support/programs.js";
import { TestBucket } from "../../support/s3.js";
import { ROWS, storeLaws } from "../suites/store-laws.js";
import { onS3a } from "../support/places.js";
import { useS3a } from "../support/s3a.js";
import { useYarnApplication, yarnOptions } from "../support/yarn.js";

const DENIED = { status: 403, code: "AccessDenied" };
const TABLE = { hivePartitioning: true };
const BY_DAY = { partitionBy: "day", overwrite: "partitions" } as const;

const { store, sparkConf } = useS3a({
  "spark.executor.instances": 1,
  "spark.executor.cores": 2,
  "spark.hadoop.fs.s3a.bucket.copying.multipart.uploads.enabled": false,
});
const shared = useYarnApplication(sparkConf);

let bucket: TestBucket;
let url: string;
beforeEach(async () => {
  bucket = await store.bucket();
  url = `s3a://${bucket.name}`;
});

const lines = (...parts: string[]) => shared.sc.parallelize(parts, parts.length);
const days = (line: string, ...values: number[]) =>
  shared.sc.parallelize(values, values.length).map((day) => ({ day, line }));
const contents = async (of = bucket) =>
  Object.fromEntries(await Promise.all((await of.keys()).map(async (key) => [key, `${await of.read(key)}`])));

describe("with uploads", () => {
  afterEach(async () => {
    expect(await bucket.uploads()).toEqual([]);
    expect(store.proxy.of("CopyObject")).toEqual([]);
  });

  storeLaws(
    shared,
    onS3a(() => bucket),
  );

  describe("requests", () => {
    async function fetchesOf(action: () => Promise<unknown>) {
      store.proxy.reset();
      await action();
      const requests = store.proxy.of("GetObject");
      return { count: requests.length, bytes: requests.reduce((sum, { bytes }) => sum + bytes, 0) };
    }

    test.each([
      ["Text", "textFile", {}, 1],
      ["Text", "textFile", { compression: "gzip" }, 1],
      ["Text", "textFile", { compression: "zstd" }, 1],
      ["Text", "binaryFiles", {}, 1],
      ["Json", "jsonFile", {}, 1],
      ["Object", "objectFile", {}, 1],
      // The driver has a task look at the header first.
      ["Csv", "csvFile", {}, 2],
    ])("%s is one stream to %s, with %j", async (format, source, options, count) => {
      await shared.sc.parallelize([...ROWS, ...ROWS], 1)[`saveAs${format}File`](`${url}/out`, options);
      expect(await fetchesOf(() => shared.sc[source](`${url}/out`, 1).count())).toMatchObject({ count });
    });

    test("each split is one stream, which ends near it, after a look at the file's head", async () => {
      const text = upTo(2_000_000).join("\n");
      await bucket.write({ in: text });
      const { count, bytes } = await fetchesOf(() => shared.sc.textFile(`${url}/in`, 4).count());
      expect(count).toBe(4 + 3);
      expect(bytes).toBeLessThan(1.03 * text.length);
    });

    test("the folders of a table are listed side by side", async () => {
      await bucket.write(Object.fromEntries(upTo(8).map((day) => [`t/day=${day}/part`, "{}"])));
      for (const path of ["t", "t/*/p*"]) {
        store.proxy.holdUntil("ListObjects", 8);
        const hold = store.proxy.rule;
        store.proxy.rule = (seen) => (seen.query.get("prefix")?.includes("day=") ? hold?.(seen) : undefined);
        expect(await shared.sc.jsonFile(`${url}/${path}`, TABLE).count()).toBe(8);
      }
    });

    test("Parquet fetches only the footer and the chosen columns", async () => {
      await shared.sc.parallelize(ROWS, 1).saveAsParquetFile(`${url}/out`);
      const read = (columns: string[]) => () =>
        shared.sc.parquetFile(`${url}/out`, { columns, minPartitions: 1 }).collect();
      const [some, all] = [await fetchesOf(read(["id"])), await fetchesOf(read(["id", "hash"]))];
      expect(some.bytes).toBeLessThan(all.bytes / 8);
      expect(Math.max(some.count, all.count)).toBeLessThanOrEqual(4);
    });

    test("a stream that breaks off, and parts that are refused or unanswered, are taken up again", async () => {
      const text = `${upTo(1_600_000).join("\n")}\n`;
      await bucket.write({ in: text });
      store.proxy.fail("GetObject", { dropAfter: 3_000_000 });
      store.proxy.fail("UploadPart", { status: 503 });
      store.proxy.fail("UploadPart", { dropAfter: 0 });
      await shared.sc.textFile(`${url}/in`, 1).saveAsTextFile(`${url}/out`);
      expect(`${await bucket.read("out/part-00000")}` === text).toBe(true);
      expect(["CreateMultipartUpload", "UploadPart"].map((each) => store.proxy.of(each).length)).toEqual([
        1, 5,
      ]);
    });
  });

  describe("commits", () => {
    test("an overwrite leaves no marker of an old folder, nor a stale upload", async () => {
      await bucket.write({
        "out/": "",
        "out/empty/": "",
        "out/kept/": "",
        "out/kept/a": "",
        "out/deep/er/b": "",
        "out-2": "",
      });
      await bucket.client.createMultipartUpload({ Bucket: bucket.name, Key: "out/part-00007" });
      await lines("new").saveAsTextFile(`${url}/out`, { overwrite: true });
      expect((await bucket.keys()).filter((key) => key !== "out/")).toEqual([
        "out-2",
        "out/_SUCCESS",
        "out/part-00000",
      ]);
    });

    test("an empty bucket's root is saved to, and read", async () => {
      await lines("a").saveAsTextFile(url);
      expect(await contents()).toEqual({ _SUCCESS: "", "part-00000": "a\n" });
      expect(await shared.sc.textFile(url).collect()).toEqual(["a"]);
    });

    test("a commit that fails is undone, and leaves nothing in the next one's way", async () => {
      store.proxy.fail("CompleteMultipartUpload", DENIED);
      await expect(lines("a", "b").saveAsTextFile(`${url}/a/out`)).rejects.toThrow(
        /refused the connector's credentials/,
      );
      expect(await bucket.keys()).toEqual([]);
    });

    test("after a commit that stops halfway, readers are refused, and the advice keeps the other partitions", async () => {
      const { sc } = shared;
      await days("old", 1, 2).saveAsJsonFile(`${url}/t`, BY_DAY);
      store.proxy.rule = ({ operation, key }) =>
        operation === "DeleteObject" && /part-/.test(key) ? DENIED : undefined;
      await expect(days("new", 2).saveAsJsonFile(`${url}/t`, BY_DAY)).rejects.toThrow(
        'with overwrite: "partitions"',
      );
      await expect(sc.jsonFile(`${url}/t`, TABLE).count()).rejects.toThrow("stopped halfway");
      store.proxy.reset();
      await days("new", 2).saveAsJsonFile(`${url}/t`, BY_DAY);
      expect(
        await sc
          .jsonFile(`${url}/t`, TABLE)
          .map(({ line }) => line)
          .collect(),
      ).toEqual(["old", "new"]);
    });

    test("a directory is claimed with a conditional write", async () => {
      store.proxy.rule = ({ headers }) =>
        headers["if-none-match"] ? { status: 412, code: "PreconditionFailed" } : undefined;
      await expect(lines("a").saveAsTextFile(`${url}/out`)).rejects.toThrow(/already exists/);
      expect(await bucket.keys()).toEqual([]);
    });

    test("the uploads of a killed driver are aborted", async () => {
      const options = { engine: "spark", master: "local[1]", sparkConf: yarnOptions(sparkConf).sparkConf };
      const { child, finished } = startProgram(
        `await sc.range(0, 2, 1, 2).map((n) => { while (n === 1); return n; }).saveAsTextFile("${url}/out");`,
        { options },
      );
      await expect.poll(() => store.proxy.of("UploadPart"), { timeout: 280_000 }).not.toEqual([]);
      child.kill("SIGKILL");
      await finished;
      await expect
        .poll(async () => (await bucket.uploads()).includes("out/part-00000"), { timeout: 30_000 })
        .toBe(false);
      // One that was begun as the driver died is left to the next save.
      await lines("a").saveAsTextFile(`${url}/out`);
    });
  });

  test("a missing bucket is explained", async () => {
    await expect(shared.sc.textFile("s3a://no-such-bucket/a").count()).rejects.toThrow(
      /there is no such bucket/,
    );
  });
});

describe("without uploads, where a rename is a copy", () => {
  const OLD = { "out/_SUCCESS": "", "out/part-00000": "a\n", "out/part-00001": "b\n" };
  let copying: TestBucket;
  beforeEach(async () => {
    if (!copying) await bucket.client.createBucket({ Bucket: "copying" });
    copying = new TestBucket(bucket.client, "copying");
    for (const key of await copying.keys()) await copying.remove(key);
    await copying.write(OLD);
  });

  async function overwriteFailingAt(copy: RegExp) {
    store.proxy.rule = ({ operation, key }) =>
      operation === "CopyObject" && copy.test(key) ? DENIED : undefined;
    const error = await lines("c", "d")
      .saveAsTextFile("s3a://copying/out", { overwrite: true })
      .catch((thrown) => thrown);
    expect(error.message).toMatch(/refused the connector's credentials/);
    const [, aside] = /s3a:..copying.(\.rdd-ts-output-[\w-]+.old.)out/.exec(error.message) as string[];
    return { message: error.message, aside, found: await contents(copying) };
  }

  test("a save works", async () => {
    await lines("c").saveAsTextFile("s3a://copying/out", { overwrite: true });
    expect(await shared.sc.textFile("s3a://copying/out").collect()).toEqual(["c"]);
  });

  test("old output that was partly moved is said to be in both places", async () => {
    const { message, aside, found } = await overwriteFailingAt(/old.out.part-00001/);
    expect(message).toMatch(/may be divided.*Delete neither/);
    for (const [key, text] of Object.entries(OLD)) expect(found[key] ?? found[aside + key]).toBe(text);
  });

  test("old output that is said to be aside is whole there", async () => {
    const { message, aside, found } = await overwriteFailingAt(/^out.part-00001/);
    expect(message).toMatch(/Its earlier content is in/);
    for (const [key, text] of Object.entries(OLD)) expect(found[aside + key]).toBe(text);
  });
});

test("the manual's command fetches the connector, and a job reads and saves through it", async () => {
  const [, command] = /^```sh\n(.*?)^```$/ms.exec(
    readFileSync(join(REPOSITORY, "docs/hadoop.md"), "utf8"),
  ) as string[];
  const settings = Object.entries(yarnOptions(sparkConf).sparkConf).filter(
    ([name]) => !name.endsWith("ClassPath"),
  );
  const folder = testProject();
  await bucket.write({ in: "a\n" });
  testFile(
    "job.ts",
    `import { SparkContext } from "@rdd-ts/core";
    const sc = new SparkContext({ sparkConf: ${JSON.stringify(Object.fromEntries(settings))} });
    sc.textFile("${url}/in", 1).saveAsTextFile("${url}/out").then(() => sc.stop());`,
    folder,
  );
  const rdd = `rdd() { node "${REPOSITORY}/packages/cli/dist/rdd.js" "$@"; }`;
  expect(await start(folder, ["bash", "-euc", `${rdd}\n${command}`]).finished).toMatchObject({ code: 0 });
  expect(await contents()).toEqual({ in: "a\n", "out/_SUCCESS": "", "out/part-00000": "a\n" });
  expect(store.proxy.of("CopyObject")).toEqual([]);
});
