import { once } from "node:events";
import { existsSync, readFileSync, readlinkSync } from "node:fs";
import { createServer } from "node:net";
import { join } from "node:path";
import { afterEach, expect, onTestFinished, test, vi } from "vitest";
import { sparkWaits } from "../../common/spark-waits.js";
import { testContext, testFolder } from "../../packages/core/test/support/context.js";
import { isRunning, startProgram } from "../../packages/core/test/support/programs.js";
import { isWindows } from "../support/platform.js";
import { TEST_CONF } from "./support/cluster.js";
import { describeSpark } from "./support/installed.js";

afterEach(() => vi.unstubAllEnvs());

const countOn = (master: string, conf = {}) =>
  testContext({ master, sparkConf: { ...TEST_CONF, ...conf } })
    .range(0, 3, 1, 1)
    .count();

/** A server that accepts connections and says nothing. */
async function silentMaster() {
  const server = createServer((socket) => socket.on("error", () => {}).resume()).listen(0, "127.0.0.1");
  onTestFinished(() => void server.close());
  await once(server, "listening");
  return { server, master: `spark://127.0.0.1:${server.address().port}` };
}

test.each([
  [undefined, /SPARK_HOME is not set, and no spark-submit is on PATH\. Install Spark/],
  ["/nowhere", /Cannot find Spark in \/nowhere\. Install Spark/],
])("without Spark, and SPARK_HOME %s, an action says how to get it", async (home, message) => {
  vi.stubEnv("SPARK_HOME", home).stubEnv("PATH", testFolder());
  await expect(countOn("spark://127.0.0.1:1")).rejects.toThrow(isWindows ? "use WSL" : message);
});

test("the local engine loads nothing of the Spark backend", async () => {
  const body = `
    const { cache } = (await import("node:module")).createRequire(import.meta.url);
    const isLoaded = () => Object.keys(cache).some((file) => file.endsWith("spark.cjs"));
    console.log(await sc.range(3).count(), isLoaded());
    new SparkContext({ master: "yarn" });
    console.log(isLoaded());`;
  expect(await startProgram(body).finished).toMatchObject({ code: 0, stdout: "3 false\ntrue\n" });
});

describeSpark("SPARK_HOME", "starting Spark", (home) => {
  test.each([
    [undefined, /no java is on PATH\. Install Java 17/],
    ["/nowhere", /JAVA_HOME is \/nowhere, which has no bin\/java\. Install Java 17/],
  ])("found on PATH, without Java, and JAVA_HOME %s, says how to get that", async (javaHome, message) => {
    vi.stubEnv("SPARK_HOME", undefined).stubEnv("JAVA_HOME", javaHome).stubEnv("PATH", join(home, "bin"));
    await expect(countOn("spark://127.0.0.1:1")).rejects.toThrow(message);
  });

  test("with its web UI, shows there the application and each job's group and description", async () => {
    vi.stubEnv("SPARK_HOME", home).stubEnv("SPARK_LOCAL_IP", "127.0.0.1");
    const sparkConf = { ...TEST_CONF, "spark.ui.enabled": true, "spark.ui.port": 0 };
    const sc = testContext({ master: "local", engine: "spark", sparkConf });
    const [id, url] = [await sc.applicationId, await sc.uiWebUrl];
    expect(url).toMatch(/^http:\/\/(127\.0\.0\.1|localhost):\d+$/);
    sc.setJobGroup("nightly", "Count the rows");
    await sc.range(3).count();
    const jobs = async () => (await fetch(`${url}/api/v1/applications/${id}/jobs`)).json();
    await expect
      .poll(jobs, { timeout: 60_000 })
      .toMatchObject([{ jobGroup: "nightly", description: "Count the rows" }]);
  });

  test.each([
    [undefined, /neither HADOOP_CONF_DIR nor YARN_CONF_DIR is set\. Set HADOOP_CONF_DIR/],
    ["/nowhere", /\/nowhere is not a folder\. Set HADOOP_CONF_DIR/],
  ])("on YARN, with HADOOP_CONF_DIR %s, says what to set", async (folder, message) => {
    vi.stubEnv("HADOOP_CONF_DIR", folder).stubEnv("YARN_CONF_DIR", undefined);
    await expect(countOn("yarn")).rejects.toThrow(message);
  });

  test("with a master that is not there says what to check", async () => {
    const { server, master } = await silentMaster();
    await once(server.close(), "close");
    await expect(countOn(master)).rejects.toThrow(
      /does not answer \(ECONNREFUSED\)\. Check that it is running/,
    );
  });

  test("with a master that says nothing tells of the wait, and gives up", async () => {
    const { master } = await silentMaster();
    const waits = [];
    const record = ({ text }) => waits.push(text);
    sparkWaits.subscribe(record);
    onTestFinished(() => void sparkWaits.unsubscribe(record));
    await expect(countOn(master, { "spark.rdd-ts.masterTimeout": 2 })).rejects.toThrow(
      /does not answer within 2 seconds\. Check that it is running.*raise spark.rdd-ts.masterTimeout/,
    );
    expect([waits[0], waits.at(-1)]).toEqual(["Starting Spark", undefined]);
  });

  test("with a setting that it refuses gives its reason", async () => {
    await expect(countOn("spark://127.0.0.1:1", { "spark.rdd-ts.masterTimeout": "soon" })).rejects.toThrow(
      /whole number/,
    );
    const sc = testContext({ engine: "spark", sparkConf: { "spark.driver.memory": "lots" } });
    await expect(sc.range(3).count()).rejects.toThrow(/Spark exited with code \d.*-Xmxlots/s);
  });

  test("with a local master keeps text as text, takes commands on no port, and survives its death", async () => {
    const folder = testFolder();
    const log = join(folder, "spark.log");
    const text = `--conf "a' $(touch ${folder}/ran) \`touch ${folder}/ran\`; * =\\`;
    const sparkConf = { ...TEST_CONF, "spark.rdd-ts.log": log, "spark.logConf": true, "spark.text": text };
    const sc = testContext({ engine: "spark", appName: text, sparkConf });
    const parents = sc
      .range(0, 4, 1, 2)
      .repartition(2)
      .map(() => process.ppid);
    const bridge = await parents.first();
    expect(readFileSync(log, "utf8").split("\n")).toEqual(
      expect.arrayContaining([`spark.app.name=${text}`, `spark.text=${text}`]),
    );
    expect(existsSync(join(folder, "ran"))).toBe(false);
    if (process.platform === "linux") {
      // Commands arrive on a Unix socket whose row in the kernel's table ends without a path to connect to.
      const [, inode] = /^socket:\[(\d+)\]$/.exec(readlinkSync(`/proc/${bridge}/fd/0`));
      expect(readFileSync("/proc/net/unix", "utf8")).toMatch(new RegExp(` ${inode}$`, "m"));
    }

    await expect(parents.foreach((pid) => process.kill(pid, "SIGKILL"))).rejects.toThrow(
      /Spark was killed by SIGKILL/,
    );
    const [next, ...others] = await parents.collect();
    expect(others).toEqual([next, next, next]);
    await sc.stop();
    expect([bridge, next].filter(isRunning)).toEqual([]);
  });
});
