/**
 * The fast paths handle records that are shallow trees of common values. On meeting anything else they
 * throw `NOT_A_TREE`, and their caller starts again with graph.ts, which handles or refuses everything.
 */
export const NOT_A_TREE: unique symbol = Symbol("not a tree");

export const MAX_TREE_DEPTH = 64;

/** Up to this many objects in a record, comparing beats hashing. */
const FEW_OBJECTS = 12;

/** Notices an object that occurs twice in one record, without a set for each small record. */
export class Visits {
  private readonly objects: unknown[] = [];
  /** For each of `objects`, the index of the one before it in the same record, or -1. */
  private readonly previous: number[] = [];
  /** For each record, the index of its latest object, or -1. */
  private readonly latest: number[] = [];
  private readonly crowded: (Set<unknown> | undefined)[] = [];

  constructor(records: number) {
    for (let i = 0; i < records; i++) {
      this.latest.push(-1);
      this.crowded.push(undefined);
    }
  }

  /** Throws `NOT_A_TREE` if `record` has been seen to hold `object` before. */
  add(object: unknown, record: number): void {
    const set = this.crowded[record];
    if (set) {
      if (set.size === set.add(object).size) throw NOT_A_TREE;
      return;
    }
    const { objects, previous, latest } = this;
    let count = 0;
    for (let i = latest[record]; i >= 0; i = previous[i], count++)
      if (objects[i] === object) throw NOT_A_TREE;
    previous.push(latest[record]);
    latest[record] = objects.push(object) - 1;
    if (count < FEW_OBJECTS) return;
    const all = new Set<unknown>();
    for (let i = latest[record]; i >= 0; i = previous[i]) all.add(objects[i]);
    this.crowded[record] = all;
  }
}
