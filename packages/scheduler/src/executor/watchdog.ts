import { Worker } from "node:worker_threads";

/** Ends a process and, if it leads a process group, all that it started. */
export function killTree(pid: number): void {
  for (const target of [-pid, pid]) {
    try {
      process.kill(target, "SIGKILL");
      return;
    } catch {
      // There is no such group, or the process has ended.
    }
  }
}

const WATCH_PARENT = `
  const parent = require("node:worker_threads").workerData;
  setInterval(() => {
    try {
      // An orphan is adopted on POSIX. On Windows its parent's id just stops answering.
      if (process.ppid === parent && process.kill(parent, 0)) return;
    } catch {}
    try { process.kill(-process.pid, "SIGKILL"); } catch {}
    process.kill(process.pid, "SIGKILL");
  }, 200);
`;

/** Ends this process when its parent dies. It is a thread because the main one may be in an endless loop. */
export function exitWithParent(): void {
  new Worker(WATCH_PARENT, {
    eval: true,
    workerData: process.ppid,
    execArgv: [],
    env: {},
    resourceLimits: { maxYoungGenerationSizeMb: 1 },
  }).unref();
}
