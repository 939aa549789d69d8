import { existsSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { afterAll, expect, onTestFinished, test } from "vitest";
import { testFolder, upTo } from "../../../packages/core/test/support/context.js";
import { HadoopCluster } from "../../support/hadoop.js";
import { MIB, writeOn } from "../support/blocks.js";
import { hadoop, hdfsFolder, useYarnApplication } from "../support/yarn.js";

const shared = useYarnApplication({
  "spark.executor.instances": 1,
  // Hadoop's client would wait some 20 s for a missing block, in each attempt.
  "spark.hadoop.dfs.client.retry.window.base": 100,
});

afterAll(() => HadoopCluster.start(hadoop.folder));

test("safe mode refuses a save, and allows a read", async () => {
  const { path, url } = await hdfsFolder();
  await hadoop.hdfs.write(`${path}/in`, "a");
  await hadoop.run("dfsadmin", "-safemode", "enter");
  onTestFinished(async () => void (await hadoop.run("dfsadmin", "-safemode", "leave")));
  const lines = shared.sc.textFile(`${url}/in`, 1);
  expect(await lines.collect()).toEqual(["a"]);
  await expect(lines.saveAsTextFile(`${url}/out`)).rejects.toThrow(/is in safe mode.*-safemode wait/);
});

test("a DataNode that stops in the middle of a read and of a save loses nothing that has another replica", async () => {
  const { sc } = shared;
  const { path, url } = await hdfsFolder();
  const [host] = hadoop.hosts;
  // One block, and far more of it than a socket holds. So the task is still reading from its only replica.
  const lines = upTo(48 * 1024).map((n) => `${n}`.padEnd(1023, "x"));
  const text = `${lines.join("\n")}\n`;
  await writeOn(host, `${path}/in`, text, { blocksize: 64 * MIB });
  await writeOn(host, `${path}/alone`, "a");

  const folder = testFolder();
  const [waiting, gate] = [join(folder, "waiting"), join(folder, "gate")];
  const paused = sc.textFile(`${url}/in`, 1).map((line) => {
    if (!line.startsWith("8000x")) return line;
    writeFileSync(waiting, "");
    while (!existsSync(gate)) Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 5);
    return line;
  });
  const saving = paused.saveAsTextFile(`${url}/out`);
  await expect.poll(() => existsSync(waiting), { timeout: 120_000 }).toBe(true);
  await hadoop.hdfs.call("PUT", `${path}/in`, { op: "SETREPLICATION", replication: 2 });
  const replicas = async () => {
    const answer = await (
      await hadoop.hdfs.call("GET", `${path}/in`, { op: "GETFILEBLOCKLOCATIONS" })
    ).json();
    return answer.BlockLocations.BlockLocation[0].hosts.length;
  };
  await expect.poll(replicas, { timeout: 120_000, interval: 500 }).toBe(2);
  // The output has three replicas, so each of the three DataNodes is in its pipeline.
  process.kill(hadoop.pidOf("datanode", host), "SIGKILL");
  writeFileSync(gate, "");
  await saving;

  const saved = sc.textFile(`${url}/out`, 1).map((line) => line.replace(/x+/, (run) => `+${run.length}`));
  expect(await saved.collect()).toEqual(upTo(lines.length).map((n) => `${n}+${1023 - `${n}`.length}`));
  await expect(sc.textFile(`${url}/alone`).count()).rejects.toThrow(
    /alone: one of its blocks has no sound replica.*hdfs fsck/,
  );
});
