import { execFileSync } from "node:child_process";
import { mkdirSync, readFileSync, symlinkSync } from "node:fs";
import { dirname, join } from "node:path";
import { describe, expect, test } from "vitest";
import { testFile } from "../../../packages/core/test/support/context.js";
import { isRunning, start, startProgram, testProject } from "../../../packages/core/test/support/programs.js";
import { START_TIMEOUT_MS, type TestCluster } from "../support/cluster.js";

const WITHOUT_NODE = { "spark.executorEnv.PATH": "/nowhere" };

function install(folder: string, name: string, code: string, manifest = {}) {
  mkdirSync(join(folder, name), { recursive: true });
  testFile("package.json", JSON.stringify({ name, ...manifest }), join(folder, name));
  testFile("index.js", code, join(folder, name));
}

function link(target: string, path: string) {
  mkdirSync(dirname(path), { recursive: true });
  symlinkSync(target, path);
}

/** A package as npm lays it out and one as pnpm does. Each needs its own version of a third. */
function projectWithPackages() {
  const folder = testProject();
  const modules = join(folder, "node_modules");
  const dependencies = { version: "*" };
  install(modules, "only-records", "exports.Place = class { where() { return __filename; } };");
  install(modules, "version", "module.exports = 1;");
  install(modules, "by-npm", 'exports.where = () => [__filename, require("version")];', { dependencies });
  const [own, its] = ["by-pnpm@1", "version@2"].map((id) => join(modules, ".pnpm", id, "node_modules"));
  const code = 'import version from "version"; export const where = () => [import.meta.filename, version];';
  install(own, "by-pnpm", code, { dependencies, type: "module" });
  install(its, "version", "module.exports = 2;");
  link(join(its, "version"), join(own, "version"));
  link(join(own, "by-pnpm"), join(modules, "by-pnpm"));
  return folder;
}

export function descendantsOf(ancestors: readonly number[]) {
  const table = execFileSync("ps", ["-eo", "pid=,ppid="], { encoding: "utf8" }).trim().split("\n");
  const pairs = table.map((row) => row.trim().split(/\s+/).map(Number));
  const found = [...ancestors];
  for (const parent of found) found.push(...pairs.flatMap(([pid, ppid]) => (ppid === parent ? pid : [])));
  return found.slice(ancestors.length);
}

export function programSuite(cluster: TestCluster) {
  describe("a program", () => {
    test("in CommonJS brings its packages and its Node to workers that have neither, and exits unasked", async () => {
      const folder = projectWithPackages();
      const options = { ...cluster.options(WITHOUT_NODE), shipNode: true };
      const program = `
        const { SparkContext, HashPartitioner, TaskError } = require("@rdd-ts/core");
        const npm = require("by-npm");
        const pnpm = require("by-pnpm");
        const sc = new SparkContext(${JSON.stringify(options)});
        const onWorker = (f) => sc.range(0, 1, 1, 1).map(f).first();
        (async () => console.log(JSON.stringify([
          await onWorker(() => [process.execPath, new HashPartitioner(7).getPartition(10)]),
          await onWorker(() => npm.where()),
          await onWorker(() => pnpm.where()),
          await onWorker(() => require("by-npm").where()),
          await sc.parallelize([new (require("only-records").Place)()], 1).map((place) => place.where()).first(),
          await onWorker(() => null.x).catch((error) => error instanceof TaskError),
        ])))();`;
      const { code, stdout, stderr } = await start(folder, [
        process.execPath,
        testFile("main.cjs", program, folder),
      ]).finished;
      expect(code, stderr).toBe(0);
      const shipped = (ending: string) => expect.stringMatching(`^${cluster.workDir}/worker-.*/${ending}$`);
      expect(JSON.parse(stdout)).toEqual([
        [shipped("node"), 3],
        [shipped("by-npm/index.js"), 1],
        [shipped("by-pnpm/index.js"), 2],
        [shipped("by-npm/index.js"), 1],
        shipped("only-records/index.js"),
        true,
      ]);
    });

    test("has its setup, serializers and privacy on the workers, and their values are disposed of", async () => {
      const folder = projectWithPackages();
      const log = testFile("disposed", "", folder);
      const program = `
        import { appendFileSync } from "node:fs";
        import { perExecutor, SparkContext } from "@rdd-ts/core";
        import npm from "by-npm";
        class Secret { #text; constructor(text) { this.#text = text; } reveal() { return this.#text; } }
        const sc = new SparkContext({
          ...${JSON.stringify(cluster.options({ "spark.cores.max": 1 }))},
          setup: async () => { globalThis.version = npm.where()[1]; },
          serializers: [{ class: Secret, encode: (secret) => secret.reveal(), decode: (text) => new Secret(text) }],
          recordsInErrors: false,
        });
        const client = perExecutor(async () => "client", {
          dispose: (name) => new Promise((done) => setTimeout(done, 300)).then(() => appendFileSync(${JSON.stringify(log)}, name)),
        });
        const secrets = sc.range(0, 2, 1, 2).mapAsync(async (n) => new Secret([n, version, await client.value].join()));
        console.log((await secrets.repartition(1).collect()).map((secret) => secret.reveal()).sort().join(" "));
        console.log(await sc.parallelize(["private"], 1).map((text) => text.a.b).count().catch((error) => error.message));
        await sc.stop();`;
      const { code, stdout, stderr } = await start(folder, [
        process.execPath,
        testFile("main.mjs", program, folder),
      ]).finished;
      expect(code, stderr).toBe(0);
      expect(stdout).toMatch(/^0,1,client 1,1,client\n.*\n {2}map's function was given <hidden>\n$/);
      await expect.poll(() => readFileSync(log, "utf8"), { timeout: 20_000 }).toBe("client");
    });

    test("is told that a worker has no Node", async () => {
      const options = cluster.options({ ...WITHOUT_NODE, "spark.cores.max": 1 });
      const { code, stderr } = await startProgram("await sc.range(1).count();", { options }).finished;
      expect(stderr).toMatch(/The worker \S+ has no Node 20.19 or later.*shipNode: true/);
      expect(code).toBe(1);
    });

    test("is told that no worker is large enough", async () => {
      const options = cluster.options({ "spark.executor.memory": "1t", "spark.rdd-ts.executorTimeout": 2 });
      const { code, stderr } = await startProgram("await sc.range(1).count();", { options }).finished;
      expect(stderr).toMatch(/gave no executor within 2 seconds.*spark.executor.memory/);
      expect(code).toBe(1);
    });

    test("leaves no process when it is killed in the middle of a job", async () => {
      const body = 'await sc.range(0, 2, 1, 2).foreach(() => { console.log("spinning"); for (;;); });';
      const { child, output } = startProgram(body, { options: cluster.options() });
      await expect.poll(() => output.stdout, { timeout: START_TIMEOUT_MS }).toBe("spinning\nspinning\n");
      const started = descendantsOf([child.pid, ...cluster.pids]).filter(isRunning);
      // The bridge, and two Spark executors, each with a Node process and its watchdog.
      expect(started).toHaveLength(7);
      child.kill("SIGKILL");
      await expect.poll(() => started.filter(isRunning), { timeout: 60_000 }).toEqual([]);
    });
  });
}
