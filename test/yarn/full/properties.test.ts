// Properties from each place where a cluster keeps them.
import { expect, onTestFinished, test, vi } from "vitest";
import { testContext, testFile, testFolder, upTo } from "../../../packages/core/test/support/context.js";
import { hadoop, hdfsFolder, yarnOptions } from "../support/yarn.js";

const siteFile = (name: string, value: unknown) =>
  `<configuration><property><name>${name}</name><value>${value}</value></property></configuration>`;

test("sparkConf, spark-defaults.conf and mapred-site.xml decide partitions and records", async () => {
  const settings = testFolder();
  testFile("spark-defaults.conf", "spark.default.parallelism 7\n", settings);
  testFile("mapred-site.xml", siteFile("mapreduce.input.fileinputformat.split.minsize", 30), settings);
  vi.stubEnv("SPARK_CONF_DIR", settings);
  onTestFinished(() => void vi.unstubAllEnvs());
  const sc = testContext(
    yarnOptions({ "spark.executor.instances": 1, "spark.hadoop.textinputformat.record.delimiter": "\n\n" }),
  );
  const { path, url } = await hdfsFolder();
  const paragraphs = upTo(10).map((i) => `${i}\n${i}`);
  await hadoop.hdfs.write(`${path}/a b.txt`, `${paragraphs.join("\n\n")}\n\n`);

  const read = sc.textFile(url, 10);
  expect(await read.glom().collect()).toEqual([paragraphs.slice(0, 7), paragraphs.slice(7)]);
  const counts = read.map((text) => [text, 1]).reduceByKey((a, b) => a + b);
  expect(await counts.glom().count()).toBe(7);
  expect(await sc.wholeTextFiles(url).keys().collect()).toEqual([`${url}/a b.txt`]);
  expect(await sc.binaryFiles(url).keys().collect()).toEqual([`${url}/a b.txt`]);
});
