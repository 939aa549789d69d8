import { existsSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { afterAll, beforeAll, describe, expect, onTestFinished, test, vi } from "vitest";
import { InputError, SparkFiles } from "../../../packages/core/dist/index.js";
import { testFile, testFolder } from "../../../packages/core/test/support/context.js";
import { freePorts } from "../../support/minio.js";
import { storeLaws } from "../suites/store-laws.js";
import { onHdfs } from "../support/places.js";
import { hadoop, hdfsFolder, useYarnApplication } from "../support/yarn.js";

const TABLE = { hivePartitioning: true };

// The user who started Hadoop is refused nothing, so this application is another's.
const USER = "guest";
const HOME = `/user/${USER}`;
const hdfs = hadoop.hdfs.as(USER);
const handOver = (path: string) => hadoop.hdfs.call("PUT", path, { op: "SETOWNER", owner: USER });

beforeAll(async () => {
  await hadoop.hdfs.mkdirs(HOME);
  await handOver(HOME);
  vi.stubEnv("HADOOP_USER_NAME", USER);
});
afterAll(() => hadoop.hdfs.remove(HOME));

const shared = useYarnApplication({
  "spark.executor.instances": 1,
  "spark.executor.cores": 2,
  "spark.locality.wait": 0,
  "spark.hadoop.dfs.blocksize": "1m",
});

storeLaws(shared, onHdfs(hdfs, hadoop.url, HOME));

describe("what only HDFS does", () => {
  async function ownFolder() {
    const folder = await hdfsFolder();
    await handOver(folder.path);
    return folder;
  }
  const lines = (...parts: string[]) => shared.sc.parallelize(parts, parts.length);

  test("a path may leave out the host, and is still known for the job's input", async () => {
    const { sc } = shared;
    const { path, url } = await ownFolder();
    await sc.parallelize([{ day: 1, n: 2 }], 1).saveAsJsonFile(`hdfs://${path}/t`, { partitionBy: "day" });
    for (const table of [`hdfs://${path}/t`, `hdfs:${path}/t/`, `hdfs://${path}/t/day=*`])
      expect(await sc.jsonFile(table, TABLE).collect()).toEqual([{ n: 2, day: "1" }]);
    const saving = sc.jsonFile(`${url}/t`, TABLE).saveAsJsonFile(`hdfs://${path}/t`, { overwrite: true });
    await expect(saving).rejects.toThrow(/the job reads/);
    await expect(lines("a").saveAsTextFile(hadoop.url, { overwrite: true })).rejects.toThrow(/is a root/);
  });

  test("a path without a scheme is local, and an error says how to name HDFS", async () => {
    const { path } = await ownFolder();
    await hdfs.write(`${path}/a`, "a");
    for (const given of [`${path}/a`, `${path}/*`])
      await expect(shared.sc.textFile(given).count()).rejects.toThrow(`for HDFS write hdfs://${given}`);
    expect(await shared.sc.textFile(testFile("a", "local")).collect()).toEqual(["local"]);
  });

  test("addFile sends a local file to the containers, and says what to do with one on HDFS", async () => {
    const { sc } = shared;
    sc.addFile(testFile("words.txt", "here"));
    expect(
      await lines("words.txt")
        .map((name) => existsSync(SparkFiles.get(name)))
        .collect(),
    ).toEqual([true]);
    expect(() => sc.addFile(`${hadoop.url}/words.txt`)).toThrow(/Download it first/);
  });

  test("a colon is refused in a name before any task runs, and escaped in a partition's", async () => {
    const { sc } = shared;
    const { path, url } = await ownFolder();
    const colon = /12:00.*no colon in a name/;
    await expect(lines("a").map(JSON.parse).saveAsTextFile(`${url}/12:00`)).rejects.toThrow(colon);
    await expect(sc.textFile(`${url}/12:00`).count()).rejects.toThrow(colon);
    await sc.parallelize([{ at: "12:00", n: 1 }], 1).saveAsJsonFile(`${url}/t`, { partitionBy: "at" });
    expect(await hdfs.names(`${path}/t`)).toEqual(["_SUCCESS", "at=12%3A00"]);
    expect(await sc.jsonFile(`${url}/{t,12:00}/[a:]*`, TABLE).collect()).toEqual([{ n: 1, at: "12:00" }]);
  });

  test("tasks have the user's rights, and a refusal names the path and is not tried again", async () => {
    const { sc } = shared;
    const { path, url } = await hdfsFolder();
    await hadoop.hdfs.write(`${path}/closed/secret`, "a");
    await hadoop.hdfs.call("PUT", `${path}/closed/secret`, { op: "SETPERMISSION", permission: "600" });
    const { cause } = await sc
      .textFile(`${url}/closed`)
      .count()
      .catch((error) => error);
    expect(cause).toBeInstanceOf(InputError);
    expect(cause.message).toMatch(/closed.secret: permission denied.*-chmod.*user=guest, access=READ/);
    await hadoop.hdfs.call("PUT", `${path}/closed`, { op: "SETPERMISSION", permission: "711" });
    await expect(sc.textFile(`${url}/*/*`).count()).rejects.toThrow(/closed: permission denied/);
    await expect(lines("a").saveAsTextFile(`${url}/out`)).rejects.toThrow(
      /permission denied.*the folder above/,
    );
  });

  test("a path through a file matches nothing, and cannot be saved to", async () => {
    const { path, url } = await ownFolder();
    await hdfs.write(`${path}/file`, "a");
    await expect(shared.sc.textFile(`${url}/file/a/*`).count()).rejects.toThrow(/no file matches/);
    await expect(lines("a").saveAsTextFile(`${url}/file/a/out`)).rejects.toThrow(
      /a folder above it is a file/,
    );
  });

  test("whichever step of an overwrite a quota stops, the old output stands", async () => {
    const { path, url } = await ownFolder();
    await lines("old").saveAsTextFile(`${url}/out`);
    const quotas = [
      { storagespacequota: 1000 },
      ...[4, 5, 6, 7, 8, 9].map((names) => ({ namespacequota: names, storagespacequota: -1 })),
    ];
    for (const quota of quotas) {
      await hadoop.hdfs.call("PUT", path, { op: "SETQUOTA", ...quota });
      const saving = lines("new").saveAsTextFile(`${url}/out`, { overwrite: true });
      await expect(saving).rejects.toThrow(/quota is used up.*hdfs dfs -count -q/);
      expect([await hdfs.names(path), `${await hdfs.read(`${path}/out/part-00000`)}`]).toEqual([
        ["out"],
        "old\n",
      ]);
    }
  });

  test("a file that is still being written gives a warning, unless a glob leaves it out", async () => {
    const { sc } = shared;
    const { path, url } = await ownFolder();
    await hdfs.write(`${path}/done.log`, "done\n");
    const finish = await hdfs.startWriting(`${path}/open.tmp`, "open\n");
    await expect.poll(() => hdfs.names(path), { timeout: 60_000 }).toContain("open.tmp");
    const warnings: string[] = [];
    onTestFinished(
      sc.subscribe((event) => {
        if (event.type === "warning") warnings.push(event.message);
      }),
    );
    expect(await sc.textFile(`${url}/*.log`).collect()).toEqual(["done"]);
    expect(warnings).toEqual([]);
    expect(await sc.textFile(url).collect()).toEqual(["done"]);
    expect(warnings).toEqual([expect.stringMatching(/open\.tmp is still open for writing.*recoverLease/)]);
    // A file that is named outright is in no listing.
    await hdfs.mkdirs(`${path}/_more`);
    const finishOther = await hdfs.startWriting(`${path}/_more/other.tmp`, "other\n");
    await expect.poll(() => hdfs.names(`${path}/_more`), { timeout: 60_000 }).toContain("other.tmp");
    expect(await sc.textFile(`${url}/_more/other.tmp`).count()).toBe(0);
    expect(warnings[1]).toContain("other.tmp is still open for writing");
    await finishOther();
    await finish();
    expect(await sc.textFile(url).collect()).toEqual(["done", "open"]);
  });

  test("a task that loses its lease is run again", async () => {
    const { sc } = shared;
    const { path, url } = await ownFolder();
    const gate = join(testFolder(), "gate");
    const failures: string[] = [];
    const unsubscribe = sc.subscribe((event) => {
      if (event.type === "taskEnd" && event.error) failures.push(event.error);
    });
    const rows = sc.range(0, 100_000, 1, 1).map((n) => {
      while (n === 90_000 && !existsSync(gate))
        Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 5);
      return "x".repeat(40);
    });
    const saving = rows.saveAsTextFile(`${url}/out`).finally(unsubscribe);
    await expect.poll(() => hdfs.filesIn(path), { timeout: 60_000 }).toHaveLength(1);
    await hdfs.remove(`${path}/${(await hdfs.filesIn(path))[0]}`);
    writeFileSync(gate, "");
    await saving;
    expect(failures).toEqual([expect.stringMatching(/lost its lease/)]);
    expect(await sc.textFile(`${url}/out`).count()).toBe(100_000);
  });

  test("a NameNode that does not answer is explained", async () => {
    const [closed] = await freePorts(1);
    const webUi = `${new URL(hadoop.url).hostname}:9870`;
    for (const authority of [`127.0.0.1:${closed}`, webUi])
      await expect(shared.sc.textFile(`hdfs://${authority}/a`).count()).rejects.toThrow(
        `hdfs://${authority}/a: its NameNode or store does not answer`,
      );
  });
});
