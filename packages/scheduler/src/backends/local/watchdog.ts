// Ends the executors if the driver is killed. They cannot see to it themselves, as a task may be in an endless loop,
// and a thread in each would cost as much as starting Node again. So one shell reads their process groups from the
// driver, and kills the latest list when that pipe closes. Windows ends a Node program's children by itself.
import { type ChildProcess, spawn } from "node:child_process";
import type { Socket } from "node:net";
import { endOf, holdChild } from "../child-process.js";

const SCRIPT = 'while read -r line; do groups=$line; done; [ -z "$groups" ] || kill -s KILL -- $groups';

const groups = new Set<number>();
let shell: { readonly child: ChildProcess; readonly ended: Promise<void> } | undefined;

function startShell(): NonNullable<typeof shell> {
  const child = spawn("/bin/sh", ["-c", SCRIPT, "rdd-ts-watchdog"], {
    stdio: ["pipe", "ignore", "ignore"],
    // Out of reach of the signals that the driver's process group gets.
    detached: true,
  });
  // Without a shell, an orphaned executor still exits when its task ends.
  child.stdin?.on("error", () => {});
  holdChild(child, child.stdin ? [child.stdin as Socket] : [], false);
  const ended = endOf(child, [], 0).then(() => {
    // If something else ended it, the next executor starts another.
    if (shell?.child === child) shell = undefined;
  });
  return { child, ended };
}

function sendGroups(): void {
  shell?.child.stdin?.write(`${Array.from(groups, (leader) => -leader).join(" ")}\n`);
}

/** Has the process group of `leader` killed if this process dies before `unwatch`. */
export function watch(leader: number): void {
  if (process.platform === "win32") return;
  shell ??= startShell();
  groups.add(leader);
  sendGroups();
}

/** After the last group, waits for the shell to end, so that it leaves no zombie. */
export async function unwatch(leader: number): Promise<void> {
  groups.delete(leader);
  sendGroups();
  if (!shell || groups.size > 0) return;
  const { child, ended } = shell;
  shell = undefined;
  child.ref();
  child.stdin?.end();
  await ended;
}
