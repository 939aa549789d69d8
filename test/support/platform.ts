// What tests must do differently on Windows, and under Wine, where `.ci/test-windows` runs them.
import type { ChildProcess } from "node:child_process";
import { rmSync, symlinkSync } from "node:fs";
import { retryWhileHeldSync } from "../../common/held-files.js";

export const isWindows = process.platform === "win32";
export const isWine = Boolean(process.env.RDD_TS_WINE);

/** Wine makes neither symbolic links nor junctions. */
export const canLink = !isWine;

/** On Windows it is a junction, which needs no privileges. */
export function linkFolder(target: string, path: string) {
  symlinkSync(target, path, "junction");
}

/** On Windows a process that has just been killed still holds its files and its working directory. */
export function removeTestFolder(folder: string) {
  retryWhileHeldSync(() => rmSync(folder, { recursive: true, force: true }));
}

/** The variables that make `folder` a child's temporary folder. */
export const temporaryIn = (folder: string) => ({ TMPDIR: folder, TEMP: folder, TMP: folder });

/** How a child that was ended by a signal reports it. Windows has only exit codes. */
export const endedBy = (signal: string) => (isWindows ? { code: 1, signal: null } : { code: null, signal });

/** Node cannot send Ctrl-C on Windows. So there a program that starts with this raises the event itself, when told. */
export const HEARS_CTRL_C = isWindows
  ? 'process.stdin.once("data", () => process.emit("SIGINT", "SIGINT")).unref();'
  : "";

export function pressCtrlC(child: ChildProcess) {
  if (isWindows) child.stdin.write("\n");
  else process.kill(-child.pid, "SIGINT");
}
