import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdirSync, mkdtempSync, realpathSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { fileURLToPath } from "node:url";
import { expect, onTestFinished } from "vitest";
import { isWindows, removeTestFolder, temporaryIn } from "../../../test/support/platform.js";

export const RDD = fileURLToPath(new URL("../dist/rdd.js", import.meta.url));
export const CONTEXT = `import { SparkContext } from "@rdd-ts/core";\nconst sc = new SparkContext();\n`;

/** A folder with these files and no packages. Commands started in it keep their temporary files in its `tmp`. */
export function project(files = {}) {
  const folder = realpathSync(mkdtempSync(join(tmpdir(), "rdd-cli-")));
  onTestFinished(() => removeTestFolder(folder));
  mkdirSync(join(folder, "tmp"));
  for (const [name, content] of Object.entries<string | Uint8Array>(files)) {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, name), content);
  }
  return folder;
}

/** Starts a command as the leader of a process group. */
export function start(folder: string, [command, ...args]: string[], env = {}) {
  // A package manager's NODE_PATH would give every program our packages.
  const { NODE_PATH, FORCE_COLOR, NO_COLOR, CI, ...inherited } = process.env;
  const child = spawn(command, args, {
    cwd: folder,
    env: { ...inherited, ...temporaryIn(join(folder, "tmp")), ...env },
    detached: !isWindows,
  });
  onTestFinished(() => void child.kill("SIGKILL"));
  const output = { stdout: "", stderr: "" };
  for (const stream of ["stdout", "stderr"])
    child[stream].setEncoding("utf8").on("data", (text) => (output[stream] += text));
  const finished = once(child, "close").then(([code, signal]) => ({ code, signal, ...output }));
  return { child, output, finished };
}

/** Runs `rdd` to its end. Text for `args` is cut at spaces. */
export function rdd(args: string | string[], folder = project(), input = "") {
  const words = typeof args === "string" ? args.split(" ") : args;
  const { child, finished } = start(folder, [process.execPath, RDD, ...words]);
  child.stdin.end(input);
  return finished;
}

export async function rddJson(args: string, folder?: string) {
  const { code, stdout, stderr } = await rdd(`${args} --json`, folder);
  expect({ code, stderr }).toEqual({ code: 0, stderr: "" });
  return JSON.parse(stdout);
}
