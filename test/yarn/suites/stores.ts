import { expect, test } from "vitest";
import { upTo } from "../../../packages/core/test/support/context.js";
import type { TestStore } from "../../support/s3.js";
import { hadoop, hdfsFolder, type OnYarn } from "../support/yarn.js";

export function storeSuite(shared: OnYarn, store: TestStore) {
  test("a file of several blocks goes through each format on HDFS", async () => {
    const { sc } = shared;
    const { path, url } = await hdfsFolder();
    const lines = upTo(2500).map((n) => `${n}`.padEnd(1000, "é"));
    await hadoop.hdfs.write(`${path}/in/text`, lines.join("\n"), { blocksize: 2 ** 21 });
    await hadoop.hdfs.write(`${path}/.hidden/text`, "left out");
    const rows = sc.textFile(`${url}/*/*`).map((line) => ({ line }));
    expect(await rows.getNumPartitions()).toBe(3);
    const whole = rows.coalesce(1);
    await whole.saveAsJsonFile(`${url}/json`, { compression: "gzip" });
    await sc.jsonFile(`${url}/json`).saveAsCsvFile(`${url}/csv`);
    await sc.csvFile(`${url}/csv`, 1).saveAsObjectFile(`${url}/object`);
    await sc.objectFile(`${url}/object`, 1).saveAsParquetFile(`${url}/parquet`);
    const read = sc.parquetFile(`hdfs://${path}/parquet`, 1).map(({ line }) => line);
    expect(await read.collect()).toEqual(lines);
  });

  test("s3a:// is read in one request, and saved to without a copy", async () => {
    const text = upTo(300_000).join("\n");
    const bucket = await store.bucket({ in: text });
    await shared.sc.textFile(`s3a://${bucket.name}/in`, 1).saveAsTextFile(`s3a://${bucket.name}/out`);
    expect(await bucket.keys("out")).toEqual(["out/_SUCCESS", "out/part-00000"]);
    expect(`${await bucket.read("out/part-00000")}` === `${text}\n`).toBe(true);
    const counts = ["GetObject", "CompleteMultipartUpload", "CopyObject"].map(
      (each) => store.proxy.of(each).length,
    );
    expect(counts).toEqual([1, 1, 0]);
  });
}
