import { execFileSync } from "node:child_process";
import { mkdirSync, readdirSync, readFileSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { testFile, testFolder } from "../../../packages/core/test/support/context.js";
import { start, testProject } from "../../../packages/core/test/support/programs.js";
import { hadoop, hdfsFolder, yarnOptions } from "../support/yarn.js";

function install(project: string, name: string) {
  const folder = join(project, "node_modules", name);
  mkdirSync(folder);
  testFile("package.json", JSON.stringify({ name }), folder);
  testFile("index.js", "exports.where = () => __filename;", folder);
}

/** YARN's own scripts need the system's programs. */
function pathWithoutNode() {
  const folder = testFolder();
  for (const name of readdirSync("/usr/bin").filter((name) => !name.startsWith("node")))
    symlinkSync(join("/usr/bin", name), join(folder, name));
  return folder;
}

/** Each way in which a user may send files of their own. One has the name of our Node. */
function usersFiles() {
  const folder = testFolder();
  const [dist, files] = ["node", "b.txt", "c.txt"].map((name) => testFile(name, name, folder));
  execFileSync("tar", ["-cf", "own.tar", "c.txt"], { cwd: folder });
  return {
    "spark.yarn.dist.files": dist,
    "spark.files": files,
    "spark.yarn.dist.archives": `${folder}/own.tar#own`,
  };
}

test("Node and the first action's packages come from the NodeManager's cache, also after a kill", async () => {
  const project = testProject();
  for (const name of ["early", "late"]) install(project, name);
  const input = await hdfsFolder();
  await hadoop.hdfs.write(`${input.path}/line`, Buffer.from("line"));
  const localDir = join(testFolder(), "a, b#%20");
  mkdirSync(localDir);
  const path = pathWithoutNode();
  const sparkConf = {
    ...usersFiles(),
    "spark.local.dir": testFolder(),
    "spark.executor.instances": 1,
    "spark.executorEnv.PATH": path,
  };
  const options = { ...yarnOptions(sparkConf), shipNode: true, localDir };
  const program = `
    const fs = require("node:fs");
    const { SparkContext } = require("@rdd-ts/core");
    const [early, late] = [require("early"), require("late")];
    const sc = new SparkContext(${JSON.stringify(options)});
    const marker = ${JSON.stringify(join(project, "killed"))};
    // Listing it starts Spark, before any job is planned.
    const line = sc.textFile("${input.url}/line", 1);
    const look = () => ({
      container: process.env.CONTAINER_ID,
      path: process.env.PATH,
      node: process.execPath,
      early: early.where(),
      bundles: fs.readdirSync(".").filter((name) => /^rdd-ts-bundle/.test(name)).sort().map((name) => fs.realpathSync(name)),
      own: ["node", "b.txt", "own/c.txt"].map((name) => fs.readFileSync(name, "utf8")),
    });
    (async () => {
      const first = await line.map(look).first();
      const afterKill = await line.map(() => {
        if (fs.existsSync(marker)) return { ...look(), late: late.where() };
        fs.writeFileSync(marker, "");
        process.kill(process.ppid, "SIGKILL");
        for (;;);
      }).first();
      fs.writeFileSync("seen.json", JSON.stringify([first, afterKill]));
    })();`;
  const command = [process.execPath, testFile("main.cjs", program, project)];
  const { code, stderr } = await start(project, command).finished;
  expect(code, stderr).toBe(0);

  const [first, afterKill] = JSON.parse(readFileSync(join(project, "seen.json"), "utf8"));
  const under = (pattern: string) => expect.stringMatching(`^${hadoop.folder}/nodemanager-.*/${pattern}$`);
  const cachedBundle = under("filecache/\\d+/rdd-ts-bundle-0");
  const always = {
    path,
    node: under("filecache/\\d+/rdd-ts-node"),
    early: under("early/index.js"),
    own: ["node", "b.txt", "c.txt"],
  };
  expect(first).toMatchObject({ ...always, bundles: [cachedBundle] });
  expect(afterKill).toMatchObject({
    ...always,
    late: under("late/index.js"),
    bundles: [cachedBundle, under(`${afterKill.container}/rdd-ts-bundle-1`)],
  });
  expect(afterKill.container).not.toBe(first.container);
});
