import { getHeapStatistics } from "node:v8";
import { collectGarbage } from "@rdd-ts/scheduler/internal/executor";

/** V8 collects smaller buffers soon enough by itself. */
const MIN_BYTES = 32 * 2 ** 20;
/** Beside a heap this many times larger, a dead copy matters little and a collection is slow. */
const MAX_HEAP_RATIO = 2;

let hasAllocated = false;

/** Call it before copying large buffers. V8 would free the last copy only after the next one has been filled. */
export function makeRoom(bytes: number): void {
  if (bytes < MIN_BYTES) return;
  if (hasAllocated && getHeapStatistics().used_heap_size < MAX_HEAP_RATIO * bytes) collectGarbage();
  hasAllocated = true;
}
