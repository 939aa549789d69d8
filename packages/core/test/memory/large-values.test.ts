import { describe, expect, test } from "vitest";
import { sharedContext } from "../support/context.js";
import { startProgram } from "../support/programs.js";

const MB = 2 ** 20;
const SIZE = 200e6;

/** Runs `jobs`, in which `check(rdd)` is a job, and expects no process to have held much over two copies. */
async function expectTwoCopies(jobs: string, executorMemory = "256m") {
  const { code, stdout, stderr } = await startProgram(
    `const SIZE = ${SIZE};
    const peak = () => process.resourceUsage().maxRSS * 1024;
    const peaks = [];
    const seen = [];
    const numbers = sc.range(0, 2, 1, 2);
    async function check(rdd) {
      const results = await rdd.map((value) => [value, peak()]).collect();
      peaks.push(...results.map((result) => result[1]));
      seen.push(results.map((result) => result[0]));
    }
    ${jobs}
    console.log(JSON.stringify({ seen, driver: peak(), executor: Math.max(...peaks) }));`,
    { options: { master: "local[1]", executorMemory } },
  ).finished;
  expect(code, stderr).toBe(0);
  const { seen, driver, executor } = JSON.parse(stdout);
  expect(driver, "the driver").toBeLessThan(2.5 * SIZE + 100e6);
  expect(executor, "the executor").toBeLessThan(2.5 * SIZE + 100e6);
  return seen.join(" ");
}

describe("200 MB of buffers stay within 2.5 times their size and 100 MB", () => {
  test("captured by the operators of several RDDs, and broadcast", async () => {
    const seen = await expectTwoCopies(`
      const table = new Float64Array(SIZE / 8).fill(1);
      const first = numbers.map(() => ++table[0]);
      const second = numbers.map(() => table.at(-1));
      const shared = sc.broadcast(table);
      await check(first);
      await check(second);
      await check(numbers.map(() => shared.value[0]));`);
    expect(seen).toBe("2,2 1,1 1,1");
  });

  test("of several kinds, changed between jobs, where the executor keeps the snapshot", async () => {
    const seen = await expectTwoCopies(
      `class Model { weights = new Int32Array(SIZE / 16); }
      const rows = new Map(Array.from({ length: 1000 }, (_, i) => [i, new Uint8Array(SIZE / 4000)]));
      const all = { model: new Model(), rows, buffer: Buffer.alloc(SIZE / 4), raw: new ArrayBuffer(SIZE / 4) };
      const views = ({ model, rows, buffer, raw }) => [model.weights, ...rows.values(), buffer, new Uint8Array(raw)];
      async function job(value) {
        for (const view of views(all)) view.fill(value);
        await check(numbers.map(() => views(all).reduce((sum, view) => sum + view.at(-1), 0)));
      }
      await job(1);
      await job(2);`,
      "1g",
    );
    expect(seen).toBe("1003,1003 2006,2006");
  });

  test("held by a class", async () => {
    const seen = await expectTwoCopies(`
      class Model { static weights = new Float32Array(SIZE / 4).fill(3); }
      await check(numbers.map(() => Model.weights.at(-1)));`);
    expect(seen).toBe("3,3");
  });
});

describe.each(["8m", "256m"])("buffers that travel in pages, with %s for an executor", (executorMemory) => {
  const sc = sharedContext({ master: "local[1]", executorMemory });
  const numbers = sc.range(0, 3, 1, 3);
  const patterned = (length: number) => Buffer.alloc(length, `${length} bytes;`);

  test("arrive whole, whatever their sizes", async () => {
    const lengths = [0, 7, 9 * MB + 1, 0, MB - 1, MB - 1, MB - 1, MB - 1, 5, MB, 3];
    const buffers = lengths.map(patterned);
    const shared = sc.broadcast(buffers);
    const isRight = (given: Buffer[]) => lengths.every((length, i) => given[i].equals(patterned(length)));
    const right = numbers.map(() => isRight(buffers) && isRight(shared.value));
    expect(await right.collect()).toEqual([true, true, true]);
    shared.unpersist();
    expect(await right.collect()).toEqual([true, true, true]);
  });

  test("are a snapshot of the call, and each partition's own", async () => {
    const bytes = new Uint8Array(5 * MB);
    const tail = bytes.subarray(5 * MB - 1);
    const add = () => numbers.map(() => ++tail[0] + bytes[5 * MB - 1]);
    const before = add();
    tail[0] = 10;
    const after = add();
    tail[0] = 20;
    expect(await before.union(after).coalesce(1).collect()).toEqual([2, 2, 2, 22, 22, 22]);
  });

  test("serve a zero, an accumulator's function and the class of a record", async () => {
    const table = new Uint8Array(2 * MB).fill(4);
    class Row {
      weight() {
        return table[MB];
      }
    }
    const total = sc.accumulator(0, (a, b) => a + b * table[0]);
    await sc.range(0, 2, 1, 1).foreach(() => total.add(1));
    expect(total.value).toBe(20);
    const rows = sc.range(0, 1, 1, 1).map(() => new Row());
    expect(
      await rows
        .repartition(1)
        .map((row) => row.weight())
        .collect(),
    ).toEqual([4]);
    const folded = await numbers.aggregate(
      table,
      (zero) => zero,
      (a) => a,
    );
    expect(Buffer.compare(folded, table)).toBe(0);
  });
});
