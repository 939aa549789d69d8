import { randomBytes, randomUUID } from "node:crypto";
import { mkdtempSync, readdirSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { project, RDD, rdd, rddJson, start } from "../../../packages/cli/test/support.js";
import { testContext, testFolder, upTo } from "../../../packages/core/test/support/context.js";
import { described } from "../../spark/suites/split-hosts.js";
import { askSpark } from "../../spark/support/peer.js";
import { LINE, MIB, writeBlocks, writeOn } from "../support/blocks.js";
import { executorHosts, locationsOf } from "../support/locations.js";
import { hadoop, hdfsFolder, useYarnApplication } from "../support/yarn.js";

const [A, B, C] = hadoop.hosts;
const path = `/tests/${randomUUID()}`;
const url = hadoop.url + path;

/** The bytes of the one file that a local save makes. */
async function saved(save: (folder: string) => Promise<void>) {
  const folder = join(testFolder(), "out");
  await save(folder);
  return readFileSync(
    join(
      folder,
      readdirSync(folder).find((name) => name.startsWith("part")),
    ),
  );
}

function parquetOf(rows: number) {
  const records = upTo(rows).map((id) => ({
    id,
    "user.name": `u${id % 3}`,
    noise: randomBytes(750).toString("base64"),
  }));
  return saved((folder) => testContext().parallelize(records, 1).saveAsParquetFile(folder));
}

beforeAll(async () => {
  await writeBlocks(`${path}/text/once`, [C, A, A, B, C]);
  await writeBlocks(`${path}/text/twice`, [A, C, B], { blocksize: 2 * MIB, replication: 2 });
  await writeOn(B, `${path}/text/packed.gz`, gzipSync(randomBytes(2.5 * MIB).toString("hex")), {
    replication: 2,
  });
  await writeOn(A, `${path}/text/empty`, "");
});
afterAll(() => hadoop.hdfs.remove(path));

describe("rdd splits", () => {
  test("gives the splits and hosts of Hadoop's getSplits, in both APIs", async () => {
    const text = `${url}/text`;
    const cases = [
      { path: text, flags: "--min-partitions 2", numSplits: 2 },
      { path: `${text}/*`, flags: "--min-partitions 19 --max-size 700000", numSplits: 19, maxSize: 700_000 },
      {
        path: `${text}/once,${text}/twice`,
        flags: "--min-partitions 1 --min-size 2600000",
        numSplits: 1,
        minSize: 2_600_000,
      },
    ];
    const requests = [];
    for (const { flags, ...request } of cases) {
      const both = await rddJson(`splits ${request.path} --api both ${flags}`);
      for (const api of ["old", "new"]) {
        // Hadoop has a split for an empty file, which Spark drops.
        const empty = both[api].files
          .filter(({ length }) => length === 0)
          .map(({ path }) => ({ path, start: 0, length: 0 }));
        requests.push({ ...request, api, ours: [...empty, ...both[api].splits].map(described) });
      }
    }
    const answers = await askSpark(process.env.SPARK_HOME, testFolder(), requests);
    expect(requests.map(({ ours }) => ({ splits: ours }))).toEqual(answers);
  });

  test("shows hosts and each file's block size, for a path of the default file system", async () => {
    const { stdout, stderr } = await rdd(`splits hdfs://${path}/text --min-partitions 2`);
    expect(stderr).toBe("");
    expect(stdout).toMatch(/block size +2,097,152 bytes \(2 MiB\), of \S+\/twice\n/);
    expect(stdout).toMatch(/block size +1,048,576 bytes \(1 MiB\), of \S+\/once\n/);
    expect(stdout).toMatch(new RegExp(` 3 +3,145,728 +1,048,576 .* ${B} +\\S+/once\n`));
    expect(stdout).toContain("gzip cannot be split");
  });

  test("knows Parquet by its first bytes and reads its footers, as rdd skew does", async () => {
    await writeOn(C, `${path}/table/day=1/part-0`, await parquetOf(2000));
    await writeOn(A, `${path}/table/day=2/part-0`, await parquetOf(10));
    const plan = await rddJson(`splits ${url}/table --min-partitions 2`);
    expect(plan.partitions).toMatchObject([
      { rows: 2000, hosts: [C] },
      { rows: 10, hosts: [A] },
    ]);
    expect(await rddJson(`skew ${url}/table --key user.name --key day`)).toMatchObject({
      records: 2010,
      recordsWithoutKey: 0,
    });
  });

  test("says what to set when Hadoop's settings are missing", async () => {
    const command = [process.execPath, RDD, "splits", `hdfs://${path}`];
    const { code, stderr } = await start(project(), command, { HADOOP_CONF_DIR: undefined }).finished;
    expect(code).toBe(1);
    expect(stderr).toMatch(/^error: .*HADOOP_CONF_DIR.*\n$/);
  });
});

describe("on YARN", () => {
  const logs = mkdtempSync(join(tmpdir(), "rdd-test-"));
  afterAll(() => rmSync(logs, { recursive: true }));
  const shared = useYarnApplication({
    "spark.executor.instances": 3,
    "spark.eventLog.enabled": true,
    "spark.eventLog.dir": `file://${logs}`,
    "spark.eventLog.compress": false,
    "spark.eventLog.rolling.enabled": false,
    "spark.hadoop.fs.viewfs.mounttable.test.link./data": url,
    "spark.hadoop.fs.viewfs.mounttable.test.link./local": `file://${logs}`,
  });

  test("jobs cut each file at its own block size", async () => {
    const partitions = await shared.sc.textFile([`${url}/text/once`, `${url}/text/twice`]).getPartitions();
    expect(partitions.map(({ split }) => split.length / MIB)).toEqual([1, 1, 1, 1, 1, 2, 2, 2]);
  });

  test("every source of splits has the hosts of their blocks", async () => {
    const { sc } = shared;
    const once = `${url}/text/once`;
    const sources = [
      ...[
        sc.textFile(once),
        sc.hadoopFile(once),
        sc.newAPIHadoopFile(once),
        sc.jsonFile(once),
        sc.csvFile(once),
      ],
      ...[sc.objectFile(once), sc.sequenceFile(once), sc.binaryRecords(once, LINE.length)],
      ...[sc.parquetFile(once, { blockSize: MIB }), sc.textFile("viewfs://test/data/text/onc?")],
    ];
    for (const source of sources)
      expect(await locationsOf(source), `${source}`).toEqual([[C], [A], [A], [B], [C]]);
  });

  test("a pack of whole files has the hosts with most of its bytes", async () => {
    const folder = await hdfsFolder();
    for (const [i, host] of [A, B, C, B].entries())
      await writeOn(host, `${folder.path}/${i}`, "x".repeat(10 + i));
    for (const source of [shared.sc.wholeTextFiles(folder.url, 1), shared.sc.binaryFiles(folder.url, 1)])
      expect(await locationsOf(source)).toEqual([[B, C, A]]);
  });

  test("a file system that only makes up localhost gives no locations", async () => {
    expect(await locationsOf(shared.sc.newAPIHadoopFile("viewfs://test/local"))).toEqual([[]]);
  });

  test("the NameNode is not asked for each file of a folder or a glob", async () => {
    const hosts = upTo(30).map((i) => hadoop.hosts[i % 3]);
    for (const [i, host] of hosts.entries()) await writeOn(host, `${path}/many/${100 + i}.txt`, "x\n");
    const audited = () =>
      readFileSync(join(hadoop.folder, "namenode.log"), "utf8").split(`src=${path}/many`).length;
    for (const paths of [`${url}/many`, `${url}/many/*.txt`, "viewfs://test/data/many"]) {
      const before = audited();
      expect(await locationsOf(shared.sc.textFile(paths, 1))).toEqual(hosts.map((host) => [host]));
      expect(audited() - before, paths).toBeGreaterThan(0);
      expect(audited() - before, paths).toBeLessThan(10);
    }
  });

  test("a checkpoint has the hosts of its files", async () => {
    const { sc } = shared;
    sc.setCheckpointDir((await hdfsFolder()).url);
    const numbers = sc.range(0, 10, 1, 2);
    numbers.checkpoint();
    expect(await locationsOf(numbers)).toEqual([[], []]);
    await numbers.count();
    expect((await locationsOf(numbers)).map((hosts) => hosts.sort())).toEqual([hadoop.hosts, hadoop.hosts]);
  });

  test("Spark's event log shows a union's map tasks on the hosts of their blocks", async () => {
    const { sc } = shared;
    const folder = await hdfsFolder();
    const hosts = (await executorHosts(sc)).reverse();
    for (const [i, host] of hosts.entries()) await writeBlocks(`${folder.path}/${i}`, [host]);
    const lines = sc.union(hosts.map((_, i) => sc.textFile(`${folder.url}/${i}`, 1)));
    const stages = [];
    sc.subscribe((event) => event.type === "stageStart" && stages.push(event.stageId));
    expect(await lines.distinct(1).count()).toBe(1);
    await sc.stop();

    const log = readFileSync(
      join(
        logs,
        readdirSync(logs).find((name) => !name.startsWith(".")),
      ),
      "utf8",
    );
    const tasks = log
      .trim()
      .split("\n")
      .map((line) => JSON.parse(line))
      .filter((event) => event.Event === "SparkListenerTaskEnd" && event["Stage ID"] === stages[0])
      .map(({ "Task Info": task }) => [task.Index, task.Host, task.Locality]);
    expect(tasks.sort()).toEqual(hosts.map((host, i) => [i, host, "NODE_LOCAL"]));
  });
});
