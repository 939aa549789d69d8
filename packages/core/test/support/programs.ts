import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { onTestFinished } from "vitest";
import { canLink, isWindows, linkFolder, temporaryIn } from "../../../../test/support/platform.js";
import { testFile, testFolder } from "./context.js";

export const REPOSITORY = fileURLToPath(new URL("../../../..", import.meta.url));

/** Lets a project import one of the repository's packages. Without links, the folder above the project has them all. */
export function addPackage(project: string, name: string, source: string) {
  if (canLink) linkFolder(join(REPOSITORY, source), join(project, "node_modules", name));
}

/** A folder from which programs can import the built core. Their temporary files go to its `tmp`. */
export function testProject() {
  const folder = testFolder(process.env.RDD_TS_TEST_PROJECTS);
  for (const each of ["node_modules/@rdd-ts", "tmp"]) mkdirSync(join(folder, each), { recursive: true });
  addPackage(folder, "@rdd-ts/core", "packages/core");
  return folder;
}

/** Starts a command in a project, as the leader of a process group of its own. */
export function start(folder: string, [command, ...args]: string[], env = {}) {
  const child = spawn(command, args, {
    cwd: folder,
    env: { ...process.env, ...temporaryIn(join(folder, "tmp")), ...env },
    detached: !isWindows,
  });
  onTestFinished(() => void child.kill("SIGKILL"));
  const output = { stdout: "", stderr: "" };
  for (const stream of ["stdout", "stderr"]) child[stream].on("data", (chunk) => (output[stream] += chunk));
  const finished = once(child, "close").then(([code, signal]) => ({ code, signal, ...output }));
  return { child, output, finished };
}

/** Starts an ES module whose first lines make `sc`. `shell` is run first, as for a `ulimit`; `under` starts Node. */
export function startProgram(
  body: string,
  { options = {}, flags = [], shell = "", under = [], folder = testProject() } = {},
) {
  const settings = JSON.stringify({ master: "local[2]", ...options });
  testFile(
    "main.mjs",
    `import { SparkContext } from "@rdd-ts/core";\nconst sc = new SparkContext(${settings});\n${body}`,
    folder,
  );
  const inShell = shell ? ["bash", "-c", `${shell}; exec "$@"`, "-"] : [];
  return { folder, ...start(folder, [...inShell, ...under, process.execPath, ...flags, "main.mjs"]) };
}

/** A zombie has ended; it only waits for a parent to notice. */
export function isRunning(pid: number) {
  try {
    process.kill(pid, 0);
    return process.platform !== "linux" || !/\) Z /.test(readFileSync(`/proc/${pid}/stat`, "utf8"));
  } catch {
    return false;
  }
}
