import { expect, test } from "vitest";
import { project, rdd } from "./support.js";

test.each(["run", "shell", "splits", "parallelism", "skew"])("the help of %s has examples", async (name) => {
  const { code, stdout } = await rdd(`${name} --help`);
  expect(code).toBe(0);
  expect(stdout).toMatch(new RegExp(`Examples:\n  rdd ${name} `));
});

test.each([
  ["explain", 2, "unknown command 'explain'"],
  ["splits", 2, "either paths or --size"],
  ["splits --size 1.5", 2, "'1.5' is invalid"],
  ["splits --size 1t --block-size 1", 2, "over the limit"],
  ["splits missing.txt", 1, "does not exist: missing.txt"],
  ["splits nested", 1, "pass --recursive"],
  ["parallelism --master spark://host:7077", 2, "total executor cores"],
  ["skew a.csv -k id -n 0", 2, "whole number from 1"],
  ["skew a.csv", 2, "--key"],
  ["run missing.ts", 1, "missing.ts: it does not exist"],
  ["run a.js --master locale", 2, 'Invalid master "locale"'],
  ["run a.js --master yarn --deploy-mode cluster", 2, "Only client mode exists"],
  ["run a.js --report a.js", 2, "ends in .html"],
  ["run a.js --report missing/r.html", 1, "cannot write the report"],
])("rdd %s exits with %i and one line", async (args, code, message) => {
  const result = await rdd(args, project({ "a.js": "console.log(1)", "a.csv": "id\n1\n", "nested/a/b": "" }));
  expect(result).toMatchObject({ code, stdout: "", stderr: expect.stringMatching(/^error: .*\n$/) });
  expect(result.stderr).toContain(message);
});
