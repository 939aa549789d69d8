import { seededHash } from "@rdd-ts/partitioners";
import type { Extent, SpillFile, Task } from "@rdd-ts/scheduler/internal/executor";
import { Flow } from "../flow/flow.js";
import { readPairs } from "./blocks.js";
import { PairRouter } from "./pair-router.js";

export const BUCKETS = 32;
/** Each level divides the keys by 32, so only a single key can still be too large this deep. */
export const MAX_SPILL_LEVEL = 10;

/**
 * Pairs on disk, divided by a hash of the key so that each bucket can be processed alone. A bucket that is still too
 * large is divided again at the next level, by another hash. All buckets share one file, and each keeps its order.
 */
export class SpillBuckets {
  private readonly file: SpillFile;
  private readonly extents: Extent[][] = Array.from({ length: BUCKETS }, () => []);
  private readonly router: PairRouter;

  constructor(
    task: Task,
    private readonly level: number,
  ) {
    this.file = task.spillFile();
    this.router = new PairRouter(task, BUCKETS, (block, bucket) =>
      this.extents[bucket].push(this.file.append(block)),
    );
  }

  add(key: unknown, value: unknown): void {
    this.router.add(seededHash(key, this.level + 1) & (BUCKETS - 1), key, value);
  }

  flush(): void {
    this.router.flush();
  }

  bucket(index: number): Flow {
    const extents = this.extents[index];
    const bytes = extents.reduce((sum, { length }) => sum + length, 0);
    return new Flow(readPairs(this.file, extents), bytes);
  }

  close(): void {
    this.file.close();
  }
}
