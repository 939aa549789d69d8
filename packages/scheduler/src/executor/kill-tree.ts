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
