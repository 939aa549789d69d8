import { EventEmitter, once } from "node:events";

/** What a standalone master has promised shows only in Spark's log. */
const GRANT = /Granted executor ID \S+ on hostPort \S+ with (\d+) core/;
/** Where the log is too quiet to tell, executors are taken to be all there after this long without a new one. */
const QUIET_MS = 5000;

/** The executors that Spark has for this application. */
export class Executors {
  private readonly cores = new Map<string, number>();
  private readonly changes = new EventEmitter();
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

  remove(executor: string): void {
    this.cores.delete(executor);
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
