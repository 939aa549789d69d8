import { execFile } from "node:child_process";
import { promisify } from "node:util";
import { expect, test } from "vitest";
import { REPOSITORY } from "../../../packages/core/test/support/programs.js";
import type { TestCluster } from "../support/cluster.js";

export function exampleSuite(cluster: TestCluster, examples: string[]) {
  test.each(examples)("%s prints what it prints on the local engine", async (example) => {
    const run = async (...flags: string[]) => {
      const command = ["packages/cli/dist/rdd.js", "run", `examples/${example}`, ...flags];
      return (await promisify(execFile)(process.execPath, command, { cwd: REPOSITORY })).stdout;
    };
    const { master, sparkConf } = cluster.options();
    const conf = Object.entries(sparkConf).map(([key, value]) => `--conf=${key}=${value}`);
    const [local, onCluster] = await Promise.all([
      run("--master=local[2]"),
      run(`--master=${master}`, ...conf),
    ]);
    expect(local).not.toBe("");
    expect(onCluster).toBe(local);
  });
}
