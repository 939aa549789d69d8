import { setFlagsFromString } from "node:v8";

const MB = 2 ** 20;
/** Tiny budgets make operators spill early, but Node and the user's packages still need room. */
const MIN_HEAP_BYTES = 192 * MB;
/** Records die young. A nursery that starts at full size lets most die before they are copied; a larger is no faster. */
const NURSERY_MB = 16;
/** The nursery has two halves, of which one is empty. */
export const NURSERY_BYTES: number = 2 * NURSERY_MB * MB;

/** The size at which an executor's heap is full. */
export function heapLimit(budget: number): number {
  return Math.max(MIN_HEAP_BYTES, budget);
}

/** The options that an executor's `node` is started with. */
export function executorNodeFlags(budget: number): string[] {
  const heap = Math.ceil(heapLimit(budget) / MB);
  return [
    `--max-old-space-size=${heap}`,
    `--min-semi-space-size=${NURSERY_MB}`,
    `--max-semi-space-size=${NURSERY_MB}`,
  ];
}

let interruptBudget: number | undefined;

/**
 * Node 20 optimises a function after 66 KiB of its bytecode has run, which a short job never earns back: with a task
 * on every core, the compiler's time is taken from the tasks. A task of many tiny partitions is the opposite case: its
 * time goes to code that runs once for each. Later versions wait longer, and have no such flag.
 */
export function tuneOptimiser(partitionsPerTask: number): void {
  const budget = (partitionsPerTask > 1 ? 32 : 256) * 1024;
  if (budget === interruptBudget || !process.versions.node.startsWith("20.")) return;
  interruptBudget = budget;
  setFlagsFromString(`--interrupt-budget=${budget}`);
}
