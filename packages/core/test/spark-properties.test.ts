// The properties of Spark and Hadoop that decide partitions and records, on engines that are not Spark.
import { mkdirSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { pathToFileURL } from "node:url";
import type { RDD, SparkContext } from "@rdd-ts/core";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import { loadCases } from "../../../conformance/load.js";
import { observe, testContext, testFile, testFolder, upTo } from "./support/context.js";

const PARALLELISM = "spark.default.parallelism";
const DELIMITER = "spark.hadoop.textinputformat.record.delimiter";
const INPUT = "spark.hadoop.mapreduce.input.fileinputformat.";

const contextWith = (sparkConf = {}) => testContext({ engine: "inline", sparkConf });

function setEnv(name: string, value: string) {
  vi.stubEnv(name, value);
  onTestFinished(() => void vi.unstubAllEnvs());
}

function folderOf(files: Record<string, string>) {
  const folder = testFolder();
  for (const [name, text] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, name), text);
  }
  return folder;
}

describe(PARALLELISM, () => {
  const add = (a: number, b: number) => a + b;
  const first = ([key]: [number, number]) => key;
  const ARGUMENTS = {
    reduceByKey: [add],
    foldByKey: [0, add],
    aggregateByKey: [0, add, add],
    combineByKey: [(n: number) => n, add, add],
    groupBy: [first],
    sortBy: [first],
    groupByKey: [],
    countApproxDistinctByKey: [],
    distinct: [],
    sortByKey: [],
  };

  test.each([1, 7, 30])("at %i, each operator has as many partitions as in Spark", async (parallelism) => {
    const sc = contextWith({ [PARALLELISM]: parallelism });
    const cases = loadCases("default-parallelism").filter((each) => each.parallelism === parallelism);
    expect(cases).not.toEqual([]);
    for (const { inputs, numPartitions } of cases) {
      const [left, right] = inputs.map(({ slices, isPartitioned }) => {
        const pairs = slices ? sc.range(0, 60, 1, slices).keyBy((n) => n) : sc.emptyRDD<[number, number]>();
        return isPartitioned ? pairs.partitionBy(slices) : pairs;
      });
      const ours = {};
      for (const name of Object.keys(numPartitions))
        ours[name] = await left[name](...(ARGUMENTS[name] ?? [right])).getNumPartitions();
      expect(ours, JSON.stringify(inputs)).toEqual(numPartitions);
    }
  });

  test("decides the slices of a collection, and yields to a number that is given", async () => {
    const sc = testContext({ sparkConf: { [PARALLELISM]: 7 } });
    expect(await sc.getDefaultParallelism()).toBe(7);
    expect(await sc.parallelize(upTo(7)).glom().collect()).toEqual(upTo(7).map((n) => [n]));
    const pairs = sc.range(0, 7, 1, 2).keyBy((n) => n);
    expect(await pairs.reduceByKey(add).keys().glom().collect()).toEqual(upTo(7).map((n) => [n]));
    expect(await pairs.reduceByKey(add, 3).getNumPartitions()).toBe(3);
  });

  test("comes from sparkConf, then the flags of rdd run, and never from a Spark that is merely installed", async () => {
    const partitions = (conf = {}) => contextWith(conf).range(0, 4, 1, 2).groupBy(String).getNumPartitions();
    setEnv("SPARK_HOME", folderOf({ "conf/spark-defaults.conf": `${PARALLELISM} 4` }));
    setEnv("SPARK_CONF_DIR", folderOf({ "spark-defaults.conf": `${PARALLELISM}=5` }));
    expect(await partitions()).toBe(2);
    setEnv("RDD_TS_OPTIONS", JSON.stringify({ sparkConf: { [PARALLELISM]: "6" } }));
    expect(await partitions()).toBe(6);
    expect(await partitions({ [PARALLELISM]: 7 })).toBe(7);
  });

  test.each([0, 2.5, "many"])("may not be %j", (value) => {
    expect(() => contextWith({ [PARALLELISM]: value })).toThrow(`${PARALLELISM} must be a whole number`);
  });
});

describe("the properties of input", () => {
  const asText = (bytes: Uint8Array) => Buffer.from(bytes).toString();
  function read(sc: SparkContext, source: string, folder: string, minPartitions?: number): RDD<unknown> {
    if (source === "binaryRecords") return sc.binaryRecords(folder, 10).map(asText);
    if (source === "binaryFiles") return sc.binaryFiles(folder, minPartitions).values().map(asText);
    const rdd = sc[source](folder, minPartitions);
    return source === "wholeTextFiles" ? rdd.values() : rdd;
  }

  const cases = loadCases("input-properties");
  test.each([...new Set(cases.map(({ conf }) => JSON.stringify(conf)))])("%s, as in Spark", async (conf) => {
    const sc = contextWith(JSON.parse(conf));
    for (const each of cases.filter((each) => JSON.stringify(each.conf) === conf)) {
      const rdd = read(sc, each.source, folderOf(each.files), each.minPartitions);
      expect(await rdd.glom().collect(), `${each.source}, ${each.minPartitions}`).toEqual(each.partitions);
    }
  });

  test("an option outranks its property", async () => {
    const sc = contextWith({
      [DELIMITER]: "|",
      [`${INPUT}input.dir.recursive`]: true,
      [`${INPUT}split.maxsize`]: 1,
      "spark.hadoop.fs.local.block.size": 1,
    });
    const folder = folderOf({ "sub/a": "a|b;c" });
    expect(await sc.textFile(folder, { delimiter: ";" }).collect()).toEqual(["a|b", "c"]);
    expect(await sc.newAPIHadoopFile(folder, { maxSize: 9, blockSize: 9 }).getNumPartitions()).toBe(1);
    await expect(sc.textFile(folder, { recursive: false }).count()).rejects.toThrow("is a subdirectory");
  });

  test("the delimiter leaves JSON and CSV alone", async () => {
    const sc = contextWith({ [DELIMITER]: "\n\n" });
    const path = testFile("a", "1\n2\n\n3");
    expect(await sc.textFile(path).collect()).toEqual(["1\n2", "3"]);
    expect(await sc.jsonFile(path).collect()).toEqual([1, 2, 3]);
    expect(await sc.csvFile(path).collect()).toEqual([{ 1: "2" }, { 1: "3" }]);
  });

  test("an empty split has no records, unless its format needs a header", async () => {
    const sc = contextWith({ "spark.hadoopRDD.ignoreEmptySplits": false });
    const folder = folderOf({ a: "", "b.gz": "" });
    for (const rdd of [
      sc.textFile(folder),
      sc.jsonFile(folder),
      sc.csvFile(folder),
      sc.binaryRecords(folder, 2),
    ])
      expect(await rdd.glom().collect()).toEqual([[], []]);
    await expect(sc.objectFile(folder).count()).rejects.toThrow("is not an object file");
  });

  test("those of Spark SQL divide Parquet", async () => {
    const table = join(testFolder(), "table");
    const rows = contextWith().range(0, 4, 1, 4);
    await rows.map((id) => ({ id })).saveAsParquetFile(table);
    const partitions = (conf: object) => contextWith(conf).parquetFile(table).getNumPartitions();
    expect(await partitions({})).toBe(2);
    expect(await partitions({ "spark.sql.files.minPartitionNum": 1 })).toBe(1);
    expect(await partitions({ "spark.sql.leafNodeDefaultParallelism": 4 })).toBe(4);
    expect(await partitions({ "spark.sql.files.maxPartitionBytes": "4m" })).toBe(4);
    expect(await partitions({ "spark.sql.files.openCostInBytes": "1g" })).toBe(4);
  });

  test.each([
    ["spark.files.ignoreCorruptFiles", true, "textFile"],
    ["spark.hadoop.mapreduce.input.linerecordreader.line.maxlength", 4, "textFile"],
    ["spark.hadoop.mapreduce.input.pathFilter.class", "org.example.Filter", "binaryFiles"],
    [`${INPUT}split.minsize.per.node`, 1, "wholeTextFiles"],
  ])("%s is not followed, and a warning says so", async (key, value, source) => {
    const warnings = async (setting: unknown) => {
      const sc = contextWith({ [key]: setting });
      const { ofType } = await observe(sc, () => sc[source](testFile("a", "text")).getNumPartitions());
      return ofType("warning").map(({ message }) => message);
    };
    expect(await warnings(value)).toEqual([expect.stringContaining(`${source} does not follow ${key}: `)]);
    expect(await warnings(value === true ? false : "")).toEqual([]);
  });

  test.each([
    [DELIMITER, ""],
    [`${INPUT}split.minsize`, "-1"],
    [`${INPUT}input.dir.recursive`, "yes"],
  ])("%s may not be %j", async (key, value) => {
    const lines = contextWith({ [key]: value }).textFile(testFile("a", "text"));
    await expect(lines.count()).rejects.toThrow(`${key} must be`);
  });
});

describe("whole files keep their released results, where Spark's differ", () => {
  test("binaryFiles packs small files into minPartitions, where Spark makes one partition", async () => {
    const folder = folderOf(Object.fromEntries(upTo(10).map((i) => [i, "content"])));
    expect(await contextWith().binaryFiles(folder, 5).getNumPartitions()).toBe(5);
  });

  test("the key of a local file has no scheme, and its text no byte order mark", async () => {
    const sc = contextWith();
    const path = testFile("a b%.txt", "\ufefftext");
    for (const given of [path, pathToFileURL(path).href]) {
      expect(await sc.wholeTextFiles(given).collect()).toEqual([[path, "text"]]);
      expect(await sc.binaryFiles(given).keys().collect()).toEqual([path]);
    }
  });
});
