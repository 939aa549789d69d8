// Run on the oldest and the newest Node: nothing that a user starts may use what that Node deprecates.
import { mkdirSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { expect, test } from "vitest";
import { CONTEXT, project, RDD, start } from "./support.js";

const CORE = fileURLToPath(new URL("../../core", import.meta.url));
const ENV = {
  NODE_OPTIONS: "--pending-deprecation --throw-deprecation",
  RDD_TS_OPTIONS: JSON.stringify({ master: "local[1]" }),
};
const DOUBLE = "export const double = (n: number): number => 2 * n;";
const sumOf = (f: string) => `sc.range(4).keyBy((n) => n % 2).groupByKey().keys().map(${f}).sum()`;

async function expectQuiet(folder: string, args: string[], input = "") {
  const { child, finished } = start(folder, [process.execPath, ...args], ENV);
  child.stdin.end(input);
  expect(await finished).toMatchObject({ code: 0, stdout: "2\n", stderr: "" });
}

test("rdd run, with TypeScript and borrowed packages", () => {
  const main = `${CONTEXT}import { double } from "./double.ts";\nconsole.log(await ${sumOf("double")});`;
  return expectQuiet(project({ "main.ts": main, "double.ts": DOUBLE }), [RDD, "run", "main.ts"]);
});

test("rdd shell, with an import", () => {
  const input = `import { double } from "./double.ts";\n${sumOf("double")}\n`;
  return expectQuiet(project({ "double.ts": DOUBLE }), [RDD, "shell"], input);
});

test("a program that uses the library", () => {
  const folder = project({ "main.mjs": `${CONTEXT}console.log(await ${sumOf("(n) => 2 * n")});` });
  mkdirSync(join(folder, "node_modules/@rdd-ts"), { recursive: true });
  symlinkSync(CORE, join(folder, "node_modules/@rdd-ts/core"), "junction");
  return expectQuiet(folder, ["main.mjs"]);
});
