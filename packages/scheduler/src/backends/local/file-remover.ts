import { unlink } from "node:fs";

/** Removes files on Node's thread pool. A large shuffle takes a second to remove, in which no task would be sent. */
export class FileRemover {
  private pending = 0;
  private readonly waiters: (() => void)[] = [];

  /** A failure is ignored: the file may never have been written, and its folder is removed in the end. */
  remove(path: string): void {
    this.pending++;
    unlink(path, () => {
      if (--this.pending === 0) for (const resolve of this.waiters.splice(0)) resolve();
    });
  }

  /** Settles when no removal is under way. */
  get idle(): Promise<void> | undefined {
    return this.pending > 0 ? new Promise((resolve) => this.waiters.push(resolve)) : undefined;
  }
}
