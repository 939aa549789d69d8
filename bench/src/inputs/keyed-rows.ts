import { createHash } from "node:crypto";
import { join } from "node:path";
import { type Answer, savedAnswer } from "../answers.js";
import { type Input, writeLines } from "./input.js";
import { Random } from "./random.js";

// Row i has the key (i * STRIDE) % keys. STRIDE is a prime above any key count, so the first `keys` rows
// visit each key once, in a scattered order, and the last tenth of the rows repeat the first ones.
// That makes the result of every operator known without running it.
const STRIDE = 1_000_000_007;
const ROW_BYTES = 100;
const FILLER = new Random().text(4096);

/** `rows.txt`: lines of a 10-digit key, a 3-digit value and filler. Nine in ten are distinct. */
export function keyedRows(rows: number): Input {
  return {
    name: `keyed-rows-${rows}`,
    write(dir) {
      const nextKey = scatteredKeys(rows);
      writeLines(join(dir, "rows.txt"), rows, () => row(nextKey()));
    },
  };
}

/** What sorting `keyedRows(rows)` must save. */
export function expectedSort(rows: number): Answer {
  const hash = createHash("sha256");
  copiesOfEachKey(rows).forEach((copies, key) => {
    hash.update(`${row(key)}\n`.repeat(copies));
  });
  return savedAnswer(hash.digest("hex"), rows * ROW_BYTES);
}

/** How many records an operator makes of a key that has `copies` rows, and how many values they add up. */
export type Yield = (copies: number) => { records: number; values: number };

/** The count and checksum that `summarize` in `programs/rdd-ts/spilling.mjs` must report. */
export function expectedSummary(rows: number, yieldOf: Yield): Answer {
  let count = 0;
  let checksum = 0;
  copiesOfEachKey(rows).forEach((copies, key) => {
    const { records, values } = yieldOf(copies);
    count += records;
    checksum += ((key % 1000) + 1) * valueFor(key) * values;
  });
  return new Map(Object.entries({ count, checksum }));
}

function keyCount(rows: number): number {
  return Math.ceil(rows * 0.9);
}

function scatteredKeys(rows: number): () => number {
  const keys = keyCount(rows);
  let key = 0;
  return () => {
    key = (key + STRIDE) % keys;
    return key;
  };
}

function copiesOfEachKey(rows: number): Uint8Array {
  const copies = new Uint8Array(keyCount(rows));
  const nextKey = scatteredKeys(rows);
  for (let n = 0; n < rows; n++) copies[nextKey()]++;
  return copies;
}

function valueFor(key: number): number {
  return 100 + (key % 887);
}

function row(key: number): string {
  const start = key % 4001;
  return String(key).padStart(10, "0") + valueFor(key) + FILLER.slice(start, start + ROW_BYTES - 14);
}
