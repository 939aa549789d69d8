import { appendFileSync } from "node:fs";
import { join } from "node:path";
import { afterEach, expect, test, vi } from "vitest";
import { CONTEXT, project, RDD, rddJson, start } from "../../../packages/cli/test/support.js";
import { testContext, testFolder } from "../../../packages/core/test/support/context.js";
import { startProgram } from "../../../packages/core/test/support/programs.js";
import { LAYOUTS } from "../../spark/support/layouts.js";
import { attemptsOf, fillQueue, PATIENTLY, trackedApplications } from "../support/applications.js";
import { hadoop, hdfsFolder } from "../support/yarn.js";

afterEach(() => vi.unstubAllEnvs());

const COUNT = "await sc.range(3).count();";
const forever = () => new Promise(() => setInterval(() => {}, 1000));

test("a driver that is killed during the upload leaves nothing", async () => {
  const { options, staged, leaveNothing } = await trackedApplications();
  // All of Spark then has to go up.
  const { "spark.yarn.jars": _, ...sparkConf } = options.sparkConf;
  const { child } = startProgram(COUNT, { options: { ...options, sparkConf } });
  await expect.poll(staged, PATIENTLY).toHaveLength(1);
  child.kill("SIGKILL");
  await leaveNothing();
});

test.each([
  ["SIGINT", "SPARK_HOME"],
  ["SIGKILL", "SPARK35_HOME"],
])("a driver that gets %s in a full queue withdraws its application, on %s", async (signal, home) => {
  expect(process.env[home]).toBeTruthy();
  vi.stubEnv("SPARK_HOME", process.env[home]);
  const { options, all, leaveNothing } = await trackedApplications(await fillQueue());
  const { child } = startProgram(COUNT, { options });
  await expect.poll(all, PATIENTLY).toMatchObject([{ state: "ACCEPTED" }]);
  process.kill(-child.pid, signal);
  await leaveNothing();
  expect(await all()).toMatchObject([
    { state: "KILLED", diagnostics: expect.stringContaining("driver left") },
  ]);
});

test("rdd run takes spark-submit's flags and a Hadoop-free Spark, and leaves nothing when it is killed", async () => {
  const { conf, env } = LAYOUTS["a Hadoop-free build"](process.env.SPARK_HOME, testFolder());
  appendFileSync(join(conf, "spark-env.sh"), `HADOOP_CONF_DIR=${hadoop.env.HADOOP_CONF_DIR}\n`);
  const { options, all, leaveNothing } = await trackedApplications({
    "spark.yarn.jars": `local:${env.SPARK_HOME}/jars/*`,
  });
  const size = "--master yarn --num-executors 1 --executor-cores 3";
  const flags = [
    ...`${size} --deploy-mode client --queue default --executor-memory 256m --driver-memory 600m`.split(" "),
    ...["--name", options.appName],
    ...Object.entries(options.sparkConf).flatMap((pair) => ["--conf", pair.join("=")]),
  ];
  const source = `${CONTEXT}await sc.range(99).foreachPartition(() => { console.log("task"); for (;;); });`;
  const { child, output } = start(
    project({ "job.mjs": source }),
    [process.execPath, RDD, "run", "job.mjs", ...flags],
    {
      ...env,
      PATH: `${env.PATH}:${process.env.PATH}`,
      // So that it compiles the bridge itself.
      XDG_CACHE_HOME: testFolder(),
    },
  );
  const { defaultParallelism } = await rddJson(`parallelism ${size}`);
  const printed = () => output.stdout + output.stderr;
  await expect.poll(printed, PATIENTLY).toBe("task\n".repeat(defaultParallelism));
  child.kill("SIGKILL");
  await leaveNothing();
  const [{ id, queue }] = await all();
  expect([queue, await attemptsOf(id)]).toEqual(["root.default", 1]);
});

test("a killed application fails its job, the next action starts another, and stop ends that well", async () => {
  const { options, all, leaveNothing } = await trackedApplications({
    "spark.ui.enabled": true,
    "spark.ui.port": 0,
    "spark.executor.cores": 3,
  });
  const sc = testContext(options);
  const first = await sc.applicationId;
  expect(await all()).toMatchObject([{ id: first, state: "RUNNING" }]);
  // It leads through YARN's proxy.
  const api = `${await sc.uiWebUrl}/api/v1/applications/${first}/executors`;
  const cores = async () => (await (await fetch(api)).json()).reduce((sum, each) => sum + each.totalCores, 0);
  await expect.poll(cores, PATIENTLY).toBe(await sc.getDefaultParallelism());

  const job = sc.range(0, 1, 1, 1).mapAsync(forever).count();
  const failure = job.catch((error) => error.message);
  await hadoop.run("application", "-kill", first);
  expect(await failure).toMatch(`${first} was killed on YARN. The next action starts another`);
  expect(await sc.range(5).sum()).toBe(10);
  const second = await sc.applicationId;
  await sc.stop();
  await leaveNothing();
  const statuses = Object.fromEntries((await all()).map(({ id, finalStatus }) => [id, finalStatus]));
  expect(statuses).toEqual({ [first]: "KILLED", [second]: "SUCCEEDED" });
});

test("a driver that is killed while its tasks save leaves the old output, and no hidden folder", async () => {
  const { options, leaveNothing } = await trackedApplications();
  const { path, url } = await hdfsFolder();
  await hadoop.hdfs.write(`${path}/out/part-00000`, "old");
  const { child } = startProgram(
    `await sc
      .range(0, 2, 1, 2)
      .map((n) => { while (n === 1); return n; })
      .saveAsTextFile("${url}/out", { overwrite: true });`,
    { options },
  );
  const written = async () => (await hadoop.hdfs.filesIn(path)).join();
  await expect.poll(written, PATIENTLY).toMatch(/rdd-ts-output.*attempts/);
  child.kill("SIGKILL");
  await leaveNothing();
  expect(await hadoop.hdfs.names(path)).toEqual(["out"]);
  expect(`${await hadoop.hdfs.read(`${path}/out/part-00000`)}`).toBe("old");
});
