import type { ChildProcess } from "node:child_process";
import { join } from "node:path";

function kill(target: number): boolean {
  try {
    return process.kill(target, "SIGKILL");
  } catch {
    // There is no such group, or the process has ended.
    return false;
  }
}

/** On Windows the children of a Node process end with it, but not theirs, such as the program behind a `.cmd` shim. */
function taskkill(pids: readonly number[]): void {
  // By its full path, since Windows looks in the working directory first.
  const program = join(process.env.SystemRoot ?? "C:\\Windows", "System32", "taskkill.exe");
  const args = ["/F", "/T", ...pids.flatMap((pid) => ["/PID", String(pid)])];
  process
    .getBuiltinModule("node:child_process")
    .spawnSync(program, args, { stdio: "ignore", windowsHide: true, timeout: 10_000 });
}

/** Ends processes and all that they started. Outside Windows, that takes a process which leads its group. */
export function killTrees(pids: readonly number[]): void {
  const isWindows = process.platform === "win32";
  if (isWindows && pids.length > 0) taskkill(pids);
  for (const pid of pids) if (isWindows || !kill(-pid)) kill(pid);
}

/** Leaves out those that have ended, whose ids may be another's by now. */
export function killChildren(children: readonly ChildProcess[]): void {
  const running = children.filter(({ exitCode, signalCode }) => exitCode === null && signalCode === null);
  killTrees(running.flatMap(({ pid }) => pid ?? []));
}
