import { existsSync, readdirSync, readFileSync } from "node:fs";

/** `/proc` counts CPU time in units of USER_HZ, which is 100 on Linux. */
const TICKS_PER_SECOND = 100;

/**
 * Samples, from `/proc`, every process that descends from one of `ancestors` and starts after this object
 * is made. Without `/proc` all figures stay 0.
 */
export class ProcessTree {
  /** The highest sum of resident memory in one sample. */
  peakBytes = 0;
  /** The highest resident memory of one process, by the kernel's own high-water mark. */
  largestBytes = 0;
  readonly #seen = new Set(listProcesses());
  readonly #family: Set<number>;
  readonly #cpuTicks = new Map<number, number>();

  constructor(ancestors: readonly number[]) {
    this.#family = new Set(ancestors);
  }

  get cpuSeconds(): number {
    return [...this.#cpuTicks.values()].reduce((sum, ticks) => sum + ticks, 0) / TICKS_PER_SECOND;
  }

  sample(): void {
    let residentBytes = 0;
    for (const pid of listProcesses()) {
      if (this.#seen.has(pid) && !this.#cpuTicks.has(pid)) continue;
      this.#seen.add(pid);
      const stat = readProc(pid, "stat");
      if (!stat) continue;
      // Fields are numbered in proc(5). The command name before them may hold spaces.
      const fields = stat.slice(stat.lastIndexOf(")") + 2).split(" ");
      const [parent, userTicks, systemTicks] = [4, 14, 15].map((field) => Number(fields[field - 3]));
      if (!this.#family.has(pid) && !this.#family.has(parent)) continue;
      this.#family.add(pid);
      this.#cpuTicks.set(pid, userTicks + systemTicks);
      const status = readProc(pid, "status");
      residentBytes += bytesIn(status, /VmRSS:\s*(\d+)/);
      this.largestBytes = Math.max(this.largestBytes, bytesIn(status, /VmHWM:\s*(\d+)/));
    }
    this.peakBytes = Math.max(this.peakBytes, residentBytes);
  }
}

function listProcesses(): number[] {
  const pids = existsSync("/proc") ? readdirSync("/proc").map(Number).filter(Number.isInteger) : [];
  return pids.sort((a, b) => a - b); // Parents before their children.
}

function readProc(pid: number, file: string): string {
  try {
    return readFileSync(`/proc/${pid}/${file}`, "latin1");
  } catch {
    return ""; // It has just exited.
  }
}

function bytesIn(status: string, kibibytes: RegExp): number {
  return Number(kibibytes.exec(status)?.[1] ?? 0) * 1024;
}
