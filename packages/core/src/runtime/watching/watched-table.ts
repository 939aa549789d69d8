import type { BroadcastTable } from "../joining/broadcast-table.js";
import type { ProbeSpec } from "../joining/probe.js";
import type { JoinTally } from "./join-tally.js";
import type { KeySample } from "./key-sample.js";
import type { TaskObserver } from "./task-observer.js";

/** Stands in for a table while the task is watched. A further step would keep a scan from compiling the probe. */
export class WatchedTable {
  private readonly sample: KeySample;
  /** Set if a record may find several values. */
  private readonly tally: JoinTally | undefined;
  /** By a key's first row, the number of its values, or 0 before it is counted. */
  private readonly lengths: Uint32Array;

  constructor(
    private readonly table: BroadcastTable,
    { operator, kind, small }: ProbeSpec,
    observer: TaskObserver,
  ) {
    this.sample = observer.keysOf(operator, true);
    this.tally = table.hasRepeats && kind !== "anti" ? observer.newJoin(operator, small) : undefined;
    this.lengths = new Uint32Array(this.tally ? table.values.length : 0);
    this.tally?.beginTable(table.values.length, small === "right");
  }

  find(key: unknown): number {
    this.sample.add(key);
    const row = this.table.find(key);
    if (this.tally !== undefined && this.table.links[2 * row + 1] !== 0)
      this.tally.add(row, key, this.lengths[row] || this.count(row));
    return row;
  }

  private count(first: number): number {
    for (let row = first; row !== 0; row = this.table.links[2 * row + 1]) this.lengths[first]++;
    return this.lengths[first];
  }
}
