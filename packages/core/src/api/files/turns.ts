import { untilAborted } from "../lineage/resolve.js";

/** Has actions take turns at finding something out, so that one uses what another has found. */
export class Turns {
  private latest: Promise<unknown> = Promise.resolve();

  take<T>(signal: AbortSignal, work: () => Promise<T>): Promise<T> {
    const turn = untilAborted(this.latest, signal).then(work);
    this.latest = Promise.allSettled([this.latest, turn]).then(() => {});
    return turn;
  }
}
