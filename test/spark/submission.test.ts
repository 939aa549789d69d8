import { describe, expect, test } from "vitest";
import { createSparkBackend } from "../../packages/scheduler/dist/index.js";
import { planSubmission } from "../../packages/scheduler/src/backends/spark/submission.js";
import { describeSpark } from "./support/installed.js";

const GB = 2 ** 30;

function submit(options, clusterDefaults = {}) {
  const all = { master: "yarn", appName: "app", executorScript: "executor.cjs", ...options };
  const args = planSubmission(all, clusterDefaults).arguments("bridge.jar");
  const valuesOf = (flag) => args.filter((_, i) => args[i - 1] === flag);
  const conf = Object.fromEntries(valuesOf("--conf").map((pair) => pair.split(/=(.*)/s, 2)));
  return { args, valuesOf, conf, node: JSON.parse(args.at(-1)) };
}

describe.each(["yarn", "k8s://https://cluster:6443", "spark://a:7077,b:7077"])(
  "the arguments for %s",
  (master) => {
    test("start the bridge in client mode, with the program's properties", () => {
      const sparkConf = { "spark.executor.instances": "3", "spark.kubernetes.container.image": "a/b:1" };
      const { args, conf, node } = submit({ master, sparkConf, maxTaskAttempts: 2 });
      expect(args.slice(0, 6)).toEqual(["--master", master, "--deploy-mode", "client", "--name", "app"]);
      expect(args.at(-2)).toBe("bridge.jar");
      expect(conf).toMatchObject({
        ...sparkConf,
        "spark.task.maxFailures": "2",
        "spark.ui.killEnabled": "false",
      });
      expect(node.command).toBe("node");
    });

    test("ask for the memory of a Node process per core", () => {
      const { conf, node } = submit({
        master,
        executorMemory: 8 * GB,
        sparkConf: { "spark.executor.cores": "4" },
      });
      expect(conf["spark.executor.memory"]).toBe("8192m");
      expect(conf["spark.executor.memoryOverhead"]).toBe(`${819 + 4 * (8192 + 192)}m`);
      expect(node.flags).toContain("--max-old-space-size=8192");
    });
  },
);

test.each([
  [{}, {}, 384 + 1216],
  [{ "spark.executor.memoryOverhead": "1g" }, {}, 1024 + 1216],
  [{ "spark.executor.memory": "10G", "spark.executor.memoryOverheadFactor": "0.4" }, {}, 4096 + 1216],
  [{}, { "spark.executor.cores": "4", "spark.executor.memoryOverhead": "500" }, 500 + 4 * 1216],
  [{ "spark.executor.cores": "4", "spark.task.cpus": "2" }, { "spark.executor.cores": "8" }, 384 + 2 * 1216],
])("Node's memory is added to the overhead of %j over the cluster's %j", (sparkConf, defaults, megabytes) => {
  const { conf } = submit({ master: "k8s://cluster:6443", sparkConf }, defaults);
  expect(conf["spark.executor.memoryOverhead"]).toBe(`${megabytes}m`);
});

test("the cluster's defaults outrank ours", () => {
  const { conf } = submit(
    {},
    { "spark.task.maxFailures": "8", "spark.executor.defaultJavaOptions": "-Da=b" },
  );
  expect(conf).not.toHaveProperty(["spark.task.maxFailures"]);
  expect(conf["spark.executor.defaultJavaOptions"]).toMatch(/ -Da=b$/);
});

test.each([
  [{ "fs.s3a.endpoint": "x" }, /would ignore "fs.s3a.endpoint".*spark\.hadoop\./],
  [{ "spark.a=b": "x" }, /would ignore/],
  [{ "spark.executor.cores": "many" }, /spark.executor.cores must be a whole number/],
  [{ "spark.executor.memory": "1.5g" }, /spark.executor.memory must be a size/],
])("%j is refused", (sparkConf, message) => {
  expect(() => submit({ sparkConf })).toThrow(message);
});

describeSpark("SPARK_HOME", "default parallelism, which needs no application", () => {
  const dynamic = { "spark.dynamicAllocation.enabled": "true" };

  test.each([
    ["yarn", {}, 2],
    ["yarn", { "spark.executor.instances": "3" }, 3],
    ["k8s://127.0.0.1:1", { "spark.executor.instances": "3", "spark.executor.cores": "4" }, 12],
    ["yarn", { ...dynamic, "spark.executor.cores": "4" }, 2],
    ["yarn", { ...dynamic, "spark.executor.cores": "4", "spark.dynamicAllocation.minExecutors": "3" }, 12],
    ["spark://127.0.0.1:1", dynamic, 2],
    ["spark://127.0.0.1:1", { "spark.default.parallelism": "7" }, 7],
  ])("%s with %j is %d", async (master, sparkConf, expected) => {
    const backend = createSparkBackend({ master, sparkConf, appName: "app", executorScript: "" });
    expect(await backend.defaultParallelism()).toBe(expected);
  });
});

test("a property that may be secret stays off the command line", () => {
  const secrets = {
    "spark.executorEnv.AWS_SECRET_ACCESS_KEY": "hush-1",
    "spark.yarn.appMasterEnv.AWS_SESSION_TOKEN": "hush-2",
    "spark.hadoop.fs.s3a.access.key": "hush-3",
    "spark.eventLog.dir": "s3a://key:hush/4@bucket/logs",
  };
  const options = { master: "yarn", appName: "app", executorScript: "executor.cjs", sparkConf: secrets };
  const submission = planSubmission(options, {});
  expect(submission.secrets).toEqual(secrets);
  expect(submission.arguments("bridge.jar", "a.properties").join(" ")).not.toContain("hush");
});

describe("on YARN", () => {
  const requested = (options) => {
    const { conf } = submit(options);
    return (
      parseInt(conf["spark.executor.memory"] ?? "1024", 10) +
      parseInt(conf["spark.executor.memoryOverhead"], 10)
    );
  };

  test.each([
    ["the defaults", {}],
    ["the most cores", { sparkConf: { "spark.executor.cores": "4" } }],
    ["the manual's example", { executorMemory: 2 * GB, sparkConf: { "spark.executor.cores": "2" } }],
  ])("%s fit in a stock container", (_, options) => {
    expect(requested(options)).toBeLessThanOrEqual(8192);
  });

  test("a larger overhead, or larger WebAssembly memories, always make the container larger", () => {
    const withConf = (sparkConf) => requested({ executorMemory: GB / 4, sparkConf });
    expect(withConf({ "spark.executor.memoryOverhead": "385" })).toBe(withConf({}) + 1);
    expect(2.1 * (withConf({ "spark.rdd-ts.wasmMemory": "1g" }) - withConf({}))).toBeGreaterThan(3000);
  });

  test.each(["0", "5g", "lots"])("a WebAssembly memory of %s is refused", (size) => {
    expect(() => submit({ sparkConf: { "spark.rdd-ts.wasmMemory": size } })).toThrow(/wasmMemory must be/);
  });

  test("the user's options for the JVMs and for glibc outrank ours", () => {
    const theirs = "-XX:ReservedCodeCacheSize=200m";
    const { conf } = submit(
      { sparkConf: { "spark.yarn.am.extraJavaOptions": theirs } },
      { "spark.executorEnv.GLIBC_TUNABLES": "a=b" },
    );
    expect(conf["spark.yarn.am.extraJavaOptions"]).toMatch(new RegExp(`CodeCacheSize.* ${theirs}$`));
    expect(conf).not.toHaveProperty(["spark.executorEnv.GLIBC_TUNABLES"]);
  });
});
