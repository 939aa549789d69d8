/**
 * Takes back the partitions that a packed task has not begun, though its executor may be too busy to be told.
 *
 * The executor answers for a partition, then looks for a file, and begins the next only if there is none. The driver
 * makes that file, then reads every answer that is waiting, and only then gives the rest away. Whichever goes first,
 * no partition is begun twice.
 */
import { rmSync, writeFileSync } from "node:fs";
import { unlessHeld } from "../../../../../common/held-files.js";
import { LEASE_MS } from "../../dag/packing.js";
import type { LeaseTerms } from "../../executor/protocol/messages.js";

/** A task that has not answered for this long is in a slow partition. */
const SILENCE_MS = 100;

export class Lease {
  readonly terms: LeaseTerms;
  private readonly timer = setTimeout(() => this.afterReading(() => this.checkSilence()), SILENCE_MS);
  private hasAnswered = false;
  private isRevoked = false;
  private isOver = false;

  constructor(
    revocationFile: string,
    private readonly takeBack: () => void,
  ) {
    this.terms = { ms: LEASE_MS, revocationFile };
  }

  answered(): void {
    this.hasAnswered = true;
  }

  /** Stops the task after its current partition, if the file can be made. If not, it stops when its time is up. */
  revoke(): boolean {
    try {
      writeFileSync(this.terms.revocationFile, "");
      this.isRevoked = true;
    } catch {
      // The task's own writes will report a disk that is full, or a folder that is gone.
    }
    return this.isRevoked;
  }

  /** Call it when the task has ended. */
  end(): void {
    this.isOver = true;
    clearTimeout(this.timer);
    // If the file stays, this executor's next task only gives its partitions back early.
    if (this.isRevoked) unlessHeld(() => rmSync(this.terms.revocationFile, { force: true }));
  }

  private checkSilence(): void {
    if (this.hasAnswered) this.timer.refresh();
    else if (this.revoke()) this.afterReading(this.takeBack);
    this.hasAnswered = false;
  }

  /** The event loop reads its pipes before each round of immediates. */
  private afterReading(action: () => void): void {
    setImmediate(() => this.isOver || action());
  }
}
