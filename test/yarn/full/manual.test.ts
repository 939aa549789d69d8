import { execFile } from "node:child_process";
import { copyFileSync, readFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { promisify } from "node:util";
import { expect, onTestFinished, test } from "vitest";
import { testFile, testFolder } from "../../../packages/core/test/support/context.js";
import { HadoopCluster } from "../../support/hadoop.js";
import { hadoop } from "../support/yarn.js";

const REPOSITORY = resolve(import.meta.dirname, "../../..");
const manual = readFileSync(join(REPOSITORY, "docs/cluster.md"), "utf8");
const blocks = Array.from(manual.matchAll(/^```sh\n(.*?)^```$/gms), ([, text]) => text);
const laptop = blocks.find((text) => text.includes(".ci/hadoop start"));
const otherCommands = blocks
  .filter((text) => text !== laptop)
  .flatMap((text) => text.split("\n\n"))
  .filter((text) => text.includes("--master yarn"));

async function shell(script: string, cwd: string, env = {}) {
  const options = { cwd, env: { ...process.env, ...env } };
  return (await promisify(execFile)("bash", ["-euc", script], options)).stdout;
}

const RDD = `rdd() { node "${REPOSITORY}/packages/cli/dist/rdd.js" "$@"; }\n`;
const countLocally = () => shell(`${RDD}rdd run examples/word-count.ts`, REPOSITORY);

test("the manual's commands start YARN on a laptop, count words on it and stop it", async () => {
  const folder = join(testFolder(), "hadoop");
  const env = { RDD_TS_HADOOP: folder, SPARK_HOME: undefined, HADOOP_CONF_DIR: undefined };
  onTestFinished(() => shell(".ci/hadoop stop", REPOSITORY, env));
  const printed = await shell(laptop, REPOSITORY, env);
  expect(printed).toContain(await countLocally());
  expect(printed).toMatch(/word count\s+SPARK\s.*FINISHED\s+SUCCEEDED/);
  expect(() => new HadoopCluster(folder)).toThrow(/ENOENT/);
}, 600_000);

test.each(otherCommands)("%s", async (command) => {
  const folder = testFolder();
  const example = readFileSync(join(REPOSITORY, "examples/word-count.ts"), "utf8");
  copyFileSync(join(REPOSITORY, "LICENSE"), join(folder, "LICENSE"));
  testFile("job.ts", example.replace("../LICENSE", "LICENSE"), folder);
  testFile("package.json", '{ "type": "module" }', folder);
  const earlier = new Set((await hadoop.applications()).map(({ id }) => id));
  expect(await shell(RDD + command, folder)).toBe(await countLocally());
  const started = (await hadoop.applications()).filter(({ id }) => !earlier.has(id));
  expect(started).toMatchObject([{ name: "word count", finalStatus: "SUCCEEDED" }]);
});
