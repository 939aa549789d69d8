import type { Ordering } from "@rdd-ts/partitioners";

/** A box, and its places in three arrays. */
const SORTING_BYTES_PER_ITEM = 52;

/** Keeps the `count` smallest of the items it is given. Most items cost one comparison, with the largest kept. */
export class Smallest<T> {
  private readonly items: T[] = [];
  private isFull = false;

  constructor(
    private readonly count: number,
    private readonly compare: Ordering<T>,
  ) {}

  /** The memory that sorting its items takes. */
  get bytesToSort(): number {
    return SORTING_BYTES_PER_ITEM * this.items.length;
  }

  add(item: T): void {
    if (this.isFull && this.compare(item, this.items[this.count - 1]) >= 0) return;
    if (this.items.push(item) >= 2 * this.count + 16) this.sorted();
  }

  /** In ascending order; of equal items, the first given. */
  sorted(): T[] {
    const { items, compare } = this;
    // Boxed because `sort` puts `undefined` last without asking the ordering.
    const kept = items.map((item) => ({ item })).sort((a, b) => compare(a.item, b.item));
    items.length = Math.min(items.length, this.count);
    for (let i = 0; i < items.length; i++) items[i] = kept[i].item;
    this.isFull = items.length === this.count;
    return items;
  }
}
