import { describe, expect, test } from "vitest";
import { sharedContext } from "../support/context.js";
import { startProgram } from "../support/programs.js";

/** Runs a program with a heap of 128 MB, in which `attempt` prints the size of a result or the name of its error. */
async function printedBy(body: string) {
  const prelude = `const attempt = (result) => result.then((all) => all.length ?? all.size, (error) => error.name).then(console.log);`;
  const flags = ["--max-old-space-size=128"];
  const { code, stdout, stderr } = await startProgram(`${prelude}\n${body}`, { flags }).finished;
  expect({ code, stderr }).toEqual({ code: 0, stderr: "" });
  return stdout.trim().split("\n");
}

const REFUSED = "ResultTooLargeError";

describe("a driver with a small heap", () => {
  test("refuses records that are small only when encoded, and goes on", async () => {
    const lines = await printedBy(`
      const many = sc.range(0, 40_000).map((n) => ({ [900 - (n % 300)]: n, ["field" + n]: n }));
      await attempt(many.collect());
      await attempt(many.take(39_000));
      await attempt(many.takeOrdered(39_000, () => 0));
      await attempt(many.zipWithIndex().map(([record, n]) => [n, record]).collectAsMap());
      await attempt(many.take(2000));`);
    expect(lines).toEqual([REFUSED, REFUSED, REFUSED, REFUSED, "2000"]);
  });

  test("refuses one record that is larger than it, before decoding it", async () => {
    const lines = await printedBy(`
      const one = sc.range(0, 1, 1, 1).map(() => Array.from({ length: 2.2e6 }, () => ({})));
      await attempt(one.cache().collect());
      await one.toLocalIterator().next().catch((error) => console.log(error.message));
      await attempt(sc.range(0, 1, 1, 1).map(() => Array.from({ length: 7e5 }, (_, n) => ({ ["k" + n]: n }))).collect());`);
    expect(lines).toEqual([REFUSED, expect.stringContaining("One record needs most of that"), REFUSED]);
  });

  test("takes a large record that lies outside it", async () => {
    const lines = await printedBy(`
      await attempt(sc.range(0, 1, 1, 1).map(() => new Float64Array(1e7)).first());
      await attempt(sc.range(0, 1, 1, 1).map(() => "x".repeat(9e7)).first());`);
    expect(lines).toEqual(["10000000", "90000000"]);
  });

  test("refuses partial results that fit, but not while they are merged", async () => {
    const lines = await printedBy(`
      const gather = (count) => sc.range(0, count, 1, 40).aggregate([], (all, n) => (all.push(n), all), (a, b) => a.concat(b));
      await attempt(gather(1e7));
      await attempt(gather(3e6));`);
    expect(lines).toEqual([REFUSED, "3000000"]);
  });

  test("holds a large accumulator no more than twice", async () => {
    const lines = await printedBy(`
      const all = sc.accumulator([], (a, b) => { for (const each of b) a.push(each); return a; });
      await sc.range(0, 6e5, 1, 20).foreach((n) => all.add([{ n, text: "abcdefgh" + n }]));
      console.log(new Set(all.value.map(({ n }) => n % 1000)).size, all.value.length);`);
    expect(lines).toEqual(["1000 600000"]);
  });

  test("counts what the program already holds", async () => {
    const lines = await printedBy(`
      const rows = sc.range(0, 80).map((n) => new Array(2 ** 17).fill(n));
      let kept = await rows.collect();
      await attempt(rows.collect());
      console.log(kept.length, await rows.count());
      kept = undefined;
      await attempt(rows.collect());`);
    expect(lines).toEqual([REFUSED, "80 80", "80"]);
  });

  test("refuses a Map whose pairs alone would fit", async () => {
    const lines = await printedBy(`
      const pairs = sc.range(0, 1.1e6).map((n) => [n, n]);
      await attempt(pairs.collect());
      await attempt(sc.range(0, 1.1e6).map((n) => ["key " + n, n]).collectAsMap());`);
    expect(lines).toEqual(["1100000", REFUSED]);
  });

  test("gives the result, or refuses it, for records such as { [900]: 1 }", async () => {
    const [outcome] = await printedBy(
      "await attempt(sc.range(0, 100_000).map(() => ({ [900]: 1 })).collect());",
    );
    expect(["100000", REFUSED]).toContain(outcome);
  });
});

describe("a Map of keys that V8 hashes by their length", () => {
  const sc = sharedContext();
  const keys = (count, length) => sc.range(0, count).map((n) => String(n).padEnd(length(n), "x"));

  test("is made up to the limit, and of any number that differ in length", async () => {
    expect((await keys(2048, () => 20_000).countByValue()).size).toBe(2048);
    expect((await keys(2100, (n) => 20_000 + (n % 2)).countByValue()).size).toBe(2100);
  });

  test("is refused past it", async () => {
    await expect(keys(2049, () => 20_000).countByValue()).rejects.toThrow(
      /countByValue.* more than 2048 keys of 20000 characters each.*reduceByKey/,
    );
  });
});
