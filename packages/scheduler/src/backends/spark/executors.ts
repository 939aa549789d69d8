import { EventEmitter, once } from "node:events";

/** What a standalone master has promised shows only in Spark's log. */
const GRANT = /Granted executor ID \S+ on hostPort \S+ with (\d+) core/;
/** Where the log is too quiet to tell, executors are taken to be all there after this long without a new one. */
const QUIET_MS = 5000;
/** Spark's reasons for an executor that dynamic allocation has given back. */
const RELEASE = /^Executor killed by driver|spark scale down/;

/** The executors that Spark has for this application. */
export class Executors {
  private readonly cores = new Map<string, number>();
  private readonly changes = new EventEmitter();
  private readonly released = new Set<string>();
  private granted = 0;
  private arrived = 0;

  get total(): number {
    return [...this.cores.values()].reduce((sum, cores) => sum + cores, 0);
  }

  add(executor: string, cores: number): void {
    this.cores.set(executor, cores);
    this.arrived += cores;
    this.changes.emit("arrival");
  }

  /** Whether Spark has given any back. */
  get hasShrunk(): boolean {
    return this.released.size > 0;
  }

  /** Tells whether it is newly lost, rather than given back. On YARN, Spark reports each executor twice. */
  remove(executor: string, reason: string): boolean {
    const wasAlive = this.cores.delete(executor);
    if (RELEASE.test(reason)) this.released.add(executor);
    return wasAlive && !this.released.has(executor);
  }

  readLog(line: string): void {
    this.granted += Number(GRANT.exec(line)?.[1] ?? 0);
  }

  /** The cores of a standalone application once its executors have registered, or have had `patienceMs` to. */
  async settled(most: number, patienceMs: number, signal: AbortSignal): Promise<number> {
    while (this.total === 0) await once(this.changes, "arrival", { signal });
    while (this.total < most && (this.granted === 0 || this.arrived < this.granted)) {
      const quiet = AbortSignal.timeout(this.granted === 0 ? QUIET_MS : patienceMs);
      await once(this.changes, "arrival", { signal: AbortSignal.any([signal, quiet]) }).catch(() =>
        signal.throwIfAborted(),
      );
      if (quiet.aborted) break;
    }
    return this.total;
  }
}
