import { keysEqual, seededHash } from "@rdd-ts/partitioners";
import type { SpillFile, Task } from "@rdd-ts/scheduler/internal/executor";
import { Flow } from "../flow/flow.js";
import { PairRouter } from "./pair-router.js";
import { SpilledPairs } from "./spilled-pairs.js";

const HASHED_BUCKETS = 32;
const LONE_BUCKET = HASHED_BUCKETS;
/** Small, so that the pairs that wait for all the buckets stay in the cache, and die before the collector moves them. */
const BLOCK_BYTES = 48 * 1024;

/** Which part of an operator's input is in hand. */
export interface Division {
  /** How often it has been divided into buckets. */
  readonly level: number;
  /** Whether it has only one key, so that dividing it again would not help. */
  readonly isLone: boolean;
}

export const WHOLE_INPUT: Division = { level: 0, isLone: false };

/**
 * Pairs on disk, divided by a hash of the key so that each bucket can be processed alone. A bucket that is still too
 * large is divided again, by another hash. All buckets share one file, and each keeps its order.
 *
 * The key that was in hand when memory ran out gets a bucket to itself. If there is a hot key, that is likely to be it.
 * And as each division takes out at least that key, dividing always ends.
 */
export class SpillBuckets {
  private readonly file: SpillFile;
  private readonly buckets: SpilledPairs[];
  private readonly router: PairRouter;
  private readonly level: number;
  private readonly loneHash: number;

  constructor(
    task: Task,
    divided: Division,
    private readonly loneKey: unknown,
  ) {
    this.level = divided.level + 1;
    this.loneHash = seededHash(loneKey, this.level);
    this.file = task.spillFile();
    this.buckets = Array.from({ length: LONE_BUCKET + 1 }, () => new SpilledPairs(this.file));
    const emit = (block: Uint8Array, bucket: number, bytes: number): void =>
      this.buckets[bucket].append(block, bytes);
    this.router = new PairRouter(task, emit, BLOCK_BYTES);
  }

  add(key: unknown, value: unknown): void {
    const hash = seededHash(key, this.level);
    const isLone = hash === this.loneHash && keysEqual(key, this.loneKey);
    this.router.add(isLone ? LONE_BUCKET : hash & (HASHED_BUCKETS - 1), key, value);
  }

  flush(): void {
    this.router.flush();
  }

  /** Gives the matching buckets of inputs that were divided alike, unless all are empty. Then closes them. */
  static *zip(inputs: readonly SpillBuckets[]): Generator<[flows: Flow[], division: Division], void> {
    for (const input of inputs) input.flush();
    for (let index = 0; index <= LONE_BUCKET; index++) {
      const buckets = inputs.map((input) => input.buckets[index]);
      if (buckets.every(({ bytes }) => bytes === 0)) continue;
      const flows = buckets.map((bucket) => new Flow(bucket.read(), bucket.bytes));
      yield [flows, { level: inputs[0].level, isLone: index === LONE_BUCKET }];
    }
    for (const { file } of inputs) file.close();
  }
}
