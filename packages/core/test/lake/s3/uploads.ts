import { randomBytes } from "node:crypto";
import { fileSystemOf, type ObjectStore } from "@rdd-ts/input-format/internal";
import { describe, expect, test } from "vitest";
import { setAwsEnvironment, type TestStore } from "../../../../../test/support/s3.js";
import { partBytes } from "../../../../input-format/src/fs/upload-writer.js";
import { upTo } from "../../support/context.js";

export function uploadSuite(store: TestStore) {
  describe("uploads", () => {
    const s3 = () => fileSystemOf("s3://") as ObjectStore;

    /** A writer blocks this thread, so it must go round the proxy. */
    function upload(path: string, ...pieces: (string | Buffer)[]) {
      const restore = setAwsEnvironment(store.minio.env);
      try {
        const sink = s3().beginUpload(path);
        for (const piece of pieces) sink.write(Buffer.from(piece));
        return sink.finish();
      } finally {
        restore();
      }
    }

    test("show nothing until they are completed", async () => {
      const bucket = await store.bucket();
      const pieces = [1, 70_000, 11 * 2 ** 20, 3].map((length) => randomBytes(length));
      const uploads = [upload(`${bucket.url}/out/a b+`, ...pieces), upload(`${bucket.url}/out/empty`)];
      expect(uploads.map(({ parts }) => parts.length)).toEqual([3, 1]);
      expect(await bucket.keys()).toEqual([]);
      for (const each of uploads)
        expect(await s3().completeUpload(JSON.parse(JSON.stringify(each)))).toBe(true);
      expect((await bucket.read("out/a b+")).equals(Buffer.concat(pieces))).toBe(true);
      expect(await bucket.read("out/empty")).toHaveLength(0);
    });

    test("that are pending are found by their directory, and can be aborted twice", async () => {
      const bucket = await store.bucket();
      const [inner] = ["out/k=1/a b+", "out-2/a"].map((key) => upload(`${bucket.url}/${key}`, "x"));
      const pending = await s3().pendingUploads(`${bucket.url}/out`);
      expect(pending).toEqual([{ path: inner.path, id: inner.id, began: expect.any(Number) }]);
      for (const each of [pending[0], inner]) await s3().abortUpload(each);
      expect(await bucket.uploads()).toEqual(["out-2/a"]);
      await expect(s3().completeUpload(inner)).rejects.toThrow(/has been aborted/);
    });

    test.each([
      ["all goes well", undefined],
      ["the answer is lost", { dropAfter: 0 }],
      ["the store has no conditional writes", { status: 501, code: "NotImplemented" }],
    ])("with ifAbsent, the first writer wins and the second loses, when %s", async (_, fault) => {
      const bucket = await store.bucket();
      for (const text of ["first", "second"]) {
        const finished = upload(`${bucket.url}/a`, text);
        for (const operation of ["CompleteMultipartUpload", "PutObject"])
          if (fault) store.proxy.fail(operation, fault);
        expect(await s3().completeUpload(finished, { ifAbsent: true })).toBe(text === "first");
        expect(await s3().put(`${bucket.url}/b`, Buffer.from(text), { ifAbsent: true })).toBe(
          text === "first",
        );
      }
      expect(`${await bucket.read("a")} ${await bucket.read("b")}`).toBe("first first");
    });

    test("deleting takes a thousand keys at a time, and a directory's markers but not its neighbours", async () => {
      const bucket = await store.bucket({
        "out/": "",
        out_$folder$: "",
        "out/a/<b>&": "",
        "out-2/a": "",
        ou: "",
      });
      await s3().delete(`${bucket.url}/out`);
      expect(await bucket.keys()).toEqual(["ou", "out-2/a"]);
      await s3().deleteObjects([...upTo(1000).map((n) => `${bucket.url}/${n}`), `${bucket.url}/ou`]);
      expect(await bucket.keys()).toEqual(["out-2/a"]);
      expect(store.proxy.of("DeleteObjects")).toHaveLength(3);
    });

    test("10,000 parts hold the 5 TB of the largest object, and none is over 5 GiB", () => {
      const sizes = upTo(10_000).map(partBytes);
      expect(sizes.reduce((a, b) => a + b)).toBeGreaterThan(5e12);
      expect(Math.max(...sizes)).toBeLessThanOrEqual(5 * 2 ** 30);
    });
  });
}
