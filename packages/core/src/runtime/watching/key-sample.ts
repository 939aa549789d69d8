import { hashCode, XORShiftRandom } from "@rdd-ts/partitioners";
import { show } from "../../../../../common/describe.js";
import { areRecordsPrivate } from "../../../../../common/privacy.js";
import type { Key, KeyCount } from "../../../../../common/watching.js";

const MIN_GAP = 16;
/** A look-up in a table costs far less than a shuffle, and the samples of all its tasks are added up. */
const MIN_BROADCAST_GAP = 128;
/** The gap grows by one for so many records, so 100 million of them give about 16,000 samples. */
const RECORDS_PER_GAP = 2048;
/** A key with less of the sample is not reported. */
const MIN_SHARE = 0.05;
const FIRST_MILESTONE = 8192;

/** A partitioner or an ordering of the user's may take keys that have no hash, and watching must not fail a task. */
function hashOf(key: unknown): number | undefined {
  try {
    return hashCode(key);
  } catch {
    return undefined;
  }
}

export function describeKey(key: unknown, hash = hashOf(key) ?? 0): Key {
  const isObject = typeof key === "object" && key !== null;
  return { hash, isObject, text: areRecordsPrivate() ? undefined : show(key) };
}

/**
 * Finds the most frequent of a stream of keys. Each sample counts for the records since the one before. It keeps
 * hashes, and only the leading key itself: a string may be a slice that keeps its whole block alive.
 */
export class KeySample {
  private readonly weights = new Map<number, number>();
  private leader: { hash: number; key: unknown; weight: number } | undefined;
  /** The records up to the latest sample. */
  private covered = 0;
  private gap = MIN_GAP;
  private left = MIN_GAP;
  /** Even gaps would keep step with periodic keys. Not `Math.random`, which a program may have seeded. */
  private random: XORShiftRandom | undefined;
  private milestone = FIRST_MILESTONE;

  /** `onMilestone` is called each time the number of records has doubled. */
  constructor(
    private readonly source: Pick<KeyCount, "operator" | "isBroadcast">,
    private readonly seed: number,
    private readonly onMilestone: () => void,
  ) {}

  get seen(): number {
    return this.covered + this.gap - this.left;
  }

  add(key: unknown): void {
    if (--this.left === 0) this.take(key);
  }

  /** `keyAt` is asked for few of the `count` keys, in ascending order. */
  addAll(count: number, keyAt: (index: number) => unknown): void {
    let passed = 0;
    while (this.left <= count - passed) {
      passed += this.left;
      this.take(keyAt(passed - 1));
    }
    this.left -= count - passed;
  }

  result(): KeyCount {
    const { leader, seen, covered } = this;
    if (!leader || leader.weight < MIN_SHARE * covered) return { ...this.source, seen };
    const records = Math.round((seen * leader.weight) / covered);
    return { ...this.source, seen, top: { ...describeKey(leader.key, leader.hash), records } };
  }

  private take(key: unknown): void {
    this.count(key, this.gap);
    this.covered += this.gap;
    this.random ??= new XORShiftRandom(this.seed);
    const meanGap = (this.source.isBroadcast ? MIN_BROADCAST_GAP : MIN_GAP) + this.covered / RECORDS_PER_GAP;
    this.gap = this.left = (meanGap * (0.5 + this.random.nextDouble())) | 0;
    if (this.covered < this.milestone) return;
    this.milestone *= 2;
    this.onMilestone();
  }

  private count(key: unknown, records: number): void {
    const hash = hashOf(key);
    if (hash === undefined) return;
    const weight = (this.weights.get(hash) ?? 0) + records;
    this.weights.set(hash, weight);
    if (weight > (this.leader?.weight ?? 0)) this.leader = { hash, key, weight };
  }
}
