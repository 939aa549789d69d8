import { gzipSync } from "node:zlib";
import { InputError, type SparkContext } from "@rdd-ts/core";
import { fileSystemOf } from "@rdd-ts/input-format/internal";
import fc from "fast-check";
import { beforeAll, describe, expect, onTestFinished, test } from "vitest";
import { setAwsEnvironment, type TestBucket, type TestStore } from "../../../../../test/support/s3.js";
import { testContext, upTo } from "../../support/context.js";

const LINES = 100_000;
const TEXT = Buffer.from(
  upTo(LINES)
    .map((n) => `${n},${"x".repeat(n % 150)}\n`)
    .join(""),
);

export function readingSuite(store: TestStore, sc: SparkContext) {
  describe("reading", () => {
    let bucket: TestBucket;
    beforeAll(async () => {
      bucket = await store.bucket({ big: TEXT, "big.gz": gzipSync(TEXT, { level: 0 }) });
    });
    const fetched = () => store.proxy.of("GetObject").reduce((sum, { bytes }) => sum + bytes, 0);
    const startOf = ({ headers }) => Number(/\d+/.exec(headers.range)?.[0]);

    async function expectEveryLine(context: SparkContext, key: string, splits: number) {
      const numbers = context
        .textFile(`${bucket.url}/${key}`, splits)
        .map((line) => Number.parseInt(line, 10));
      expect((await numbers.collect()).join()).toBe(upTo(LINES).join());
    }

    test.each([
      ["big", 4],
      ["big.gz", 1],
    ])(
      "each split of %s takes one request, a look at the head, and little more than its own bytes",
      async (key, splits) => {
        await expectEveryLine(sc, key, splits);
        expect(store.proxy.of("GetObject").length).toBe(2 * splits - 1);
        expect(store.proxy.of("HeadObject")).toHaveLength(1);
        expect(fetched()).toBeLessThan(TEXT.length + splits * 100_000);
      },
    );

    test.each([1, 50_000])("a small object, of %i rows, takes one request", async (rows) => {
      const { url } = await store.bucket({ a: `a,b\n${"1000,2000\n".repeat(rows)}` });
      for (const rdd of [sc.textFile(url, 1), sc.csvFile(url, 1), sc.binaryFiles(url)]) await rdd.count();
      expect(store.proxy.of("GetObject")).toHaveLength(3);
    });

    test("a task fetches its small objects side by side, each once", async () => {
      const names = upTo(20).map((n) => `${100 + n}`);
      const { url } = await store.bucket(Object.fromEntries(names.map((name) => [name, name])));
      store.proxy.holdUntil("GetObject", 10);
      expect(await sc.wholeTextFiles(url, 1).values().collect()).toEqual(names);
      expect(store.proxy.of("GetObject")).toHaveLength(20);
    });

    test("reads at any positions, announced or not, give the object's bytes", () => {
      const restore = setAwsEnvironment(store.minio.env);
      onTestFinished(restore);
      const path = `${bucket.url}/big`;
      const step = fc.record({
        jump: fc.option(fc.integer({ min: 0, max: TEXT.length + 10 }), { freq: 2 }),
        length: fc.integer({ min: 1, max: 700_000 }),
        announce: fc.boolean(),
      });
      const property = fc.property(fc.array(step, { maxLength: 12 }), (steps) => {
        const file = fileSystemOf(path).open(path);
        let position = 0;
        for (const { jump, length, announce } of steps) {
          position = jump ?? position;
          if (announce) file.willRead?.(position + 100, position + 3 * length);
          const into = Buffer.alloc(length);
          const count = file.read(into, position);
          expect(into.subarray(0, count).equals(TEXT.subarray(position, position + length))).toBe(true);
          position += count;
        }
        file.close();
      });
      fc.assert(property, { numRuns: 15 });
    });

    test("a 503, a 500 or a lost answer is tried again, within the one attempt of a task", async () => {
      for (const operation of ["HeadObject", "ListObjects", "GetObject"]) {
        store.proxy.fail(operation, { status: 503 }, 2);
        store.proxy.fail(operation, { status: 500, code: "InternalError" });
        store.proxy.fail(operation, { dropAfter: 0 });
      }
      store.proxy.fail("ListObjects", { dropAfter: 50 });
      await expectEveryLine(sc, "big", 2);
      expect(store.proxy.of("ListObjects")).toHaveLength(6);
    });

    test("a connection that keeps dropping in mid-body is taken up at the byte where it broke", async () => {
      store.proxy.fail("GetObject", { dropAfter: 600_001 }, Infinity);
      await expectEveryLine(sc, "big.gz", 1);
      expect(store.proxy.of("GetObject").length).toBeGreaterThan(12);
      expect(fetched()).toBeLessThan(1.5 * TEXT.length);
    });

    test("a connection that stalls, before or in its body, is given up", async () => {
      const env = { ...store.minio.env, AWS_ENDPOINT_URL: store.proxy.endpoint, RDD_TS_S3_TIMEOUT: "0.5" };
      onTestFinished(setAwsEnvironment(env));
      const stalls = [{ stallAfter: 0 }, { stallAfter: 1_000_000 }];
      store.proxy.rule = (request) => (request.operation === "GetObject" ? stalls.shift() : undefined);
      store.proxy.fail("ListObjects", { stallAfter: 50 });
      await expectEveryLine(testContext({ master: "local[1]", maxTaskAttempts: 1 }), "big", 1);
      expect(store.proxy.of("GetObject").map(startOf)).toContain(1_000_000);
    });

    test.each([
      [
        "replaced by as many bytes",
        "it was written again",
        (b) => b.write({ a: Buffer.from(TEXT).fill(65, 0, 1) }),
      ],
      ["deleted", "it was deleted", (b) => b.remove("a")],
    ])("an object that is %s in the middle of a split is an error that says so", async (_, how, change) => {
      const own = await store.bucket({ a: TEXT });
      store.proxy.rule = async (request) => {
        if (request.operation !== "GetObject") return undefined;
        if (startOf(request) > 100_000 && startOf(request) < 2_000_000) await change(own);
        return { dropAfter: 1_000_000 };
      };
      const error = await sc
        .textFile(`${own.url}/a`, 1)
        .count()
        .catch((thrown) => thrown);
      expect(error.cause).toBeInstanceOf(InputError);
      expect(error.message).toContain(`${own.url}/a changed after it was listed: ${how}`);
    });
  });
}
