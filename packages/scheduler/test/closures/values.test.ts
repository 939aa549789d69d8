import { cpSync } from "node:fs";
import { createRequire } from "node:module";
import { join } from "node:path";
import { setFlagsFromString } from "node:v8";
import { runInNewContext } from "node:vm";
import fc from "fast-check";
import { expect, test } from "vitest";
import { loadShipment, ship } from "../../src/closures/index.js";
import { createProject } from "./project.js";

const { folder, run, runShipped } = createProject();

async function copy<T>(value: T) {
  return (await loadShipment(ship(value, "a value").bytes)).instantiate() as T;
}

test("whatever structuredClone keeps arrives unchanged", async () => {
  const values = fc.anything({
    withBigInt: true,
    withBoxedValues: true,
    withDate: true,
    withMap: true,
    withSet: true,
    withNullPrototype: true,
    withSparseArray: true,
    withTypedArray: true,
    withUnicodeString: true,
  });
  await fc.assert(
    fc.asyncProperty(values, async (value) => void expect(await copy(value)).toStrictEqual(value)),
    { numRuns: 300 },
  );
});

test("errors, regular expressions, buffers and URLs arrive unchanged", async () => {
  const error = Object.assign(new RangeError("far", { cause: 1 }), { code: "E" });
  const values = [
    error,
    /a/giu,
    Buffer.from("é"),
    new URL("file:///a?b"),
    "ab".match(/(?<x>b)/),
    JSON.parse('{"__proto__":1}'),
    -0,
    "\ud800",
  ];
  const copies = await copy(values);
  expect(copies).toStrictEqual(values);
  expect(copies[0].stack).toBe(error.stack);
});

test("cycles, shared objects, accessors and frozenness survive", () => {
  const bytes = new Uint8Array(4);
  const words = new Uint32Array(bytes.buffer);
  const ring = {
    n: 2,
    self: {},
    get twice() {
      return this.n * 2;
    },
  };
  ring.self = ring;
  const holder = Object.freeze([ring]);
  const task = () => [
    holder[0] === ring.self,
    Object.assign(ring, { n: 4 }).twice,
    Object.isFrozen(holder),
    bytes.fill(255) && words[0],
  ];
  expect(run(task)).toEqual([[true, 8, true, 2 ** 32 - 1]]);
});

test("methods, generators, async and bound functions and builtins work", () => {
  const counter = {
    step: 2,
    *upTo(end: number) {
      for (let n = 0; n < end; n += this.step) yield n;
    },
  };
  const bound = counter.upTo.bind(counter, 5);
  const direct = [Number, JSON.parse, Math.abs];
  expect(
    run(
      () => [...bound()],
      async () => direct.map((fn) => fn("-1" as never)),
    ),
  ).toEqual([
    [0, 2, 4],
    [-1, -1, 1],
  ]);
});

test("a list of 200,000 links does not overflow the stack", () => {
  type Link = { next?: Link };
  let list: Link = {};
  for (let n = 0; n < 200_000; n++) list = { next: list };
  const length = () => {
    let n = 0;
    for (let at = list.next; at; at = at.next) n++;
    return n;
  };
  expect(run(length)).toEqual([200_000]);
});

test("values are those at the time of shipping, and fresh for each task", async () => {
  const seen = [1];
  const loaded = await loadShipment(ship(() => seen.push(0), "f").bytes);
  seen.push(2, 3);
  const [first, second] = [loaded.instantiate(), loaded.instantiate()] as (() => number)[];
  expect([first(), first(), second()]).toEqual([2, 3, 2]);
});

test("an arrow that captures only primitives is built once for all tasks", async () => {
  const times = (k: number) => (x: number) => x * k;
  const [twice, thrice] = await Promise.all([2, 3].map((k) => loadShipment(ship(times(k), "f").bytes)));
  expect(twice.instantiate()).toBe(twice.instantiate());
  expect([twice, thrice].map((loaded) => (loaded.instantiate() as (x: number) => number)(5))).toEqual([
    10, 15,
  ]);
});

test("a function that can keep a count is built anew for each task", async () => {
  type Counter = (() => number) & { calls?: number };
  const count = (holder: { calls?: number }) => {
    holder.calls = (holder.calls ?? 0) + 1;
    return holder.calls;
  };
  const state = {};
  const arrow: Counter = () => {
    arrow.calls = (arrow.calls ?? 0) + 1;
    return arrow.calls;
  };
  const named = function self(): number {
    (self as Counter).calls = ((self as Counter).calls ?? 0) + 1;
    return (self as Counter).calls as number;
  };
  const byEval = new Function("let n = 0; return () => (eval('n++'), n)")();
  const byCaller = new Function(
    "return () => { with ((function f() { return { self: f.caller }; })()) return self.n = (self.n ?? 0) + 1; }",
  )();
  for (const fn of [arrow, named, byEval, byCaller, () => count(state), count.bind(undefined, state)]) {
    const loaded = await loadShipment(ship(fn, "f").bytes);
    const [first, second] = [loaded.instantiate(), loaded.instantiate()] as Counter[];
    expect([first(), first(), second()]).toEqual([1, 2, 1]);
  }
});

test("the fingerprint follows the code and its place, and not the data", async () => {
  const times = (k: number) => (x: number) => x * k;
  const print = async (fn: unknown) => (await loadShipment(ship(fn, "f").bytes)).fingerprint;
  expect(await print(times(1))).toBe(await print(times(2)));
  expect(await print(times(1))).not.toBe(await print((x: number) => x));
  const twin = (k: number) => (x: number) => x * k;
  expect(await print(times(1))).not.toBe(await print(twin(1)));
  expect(await print(Math.min)).not.toBe(await print(Math.max));
});

test("a handle is listed and revived, not walked", async () => {
  const handle = {
    hidden: new WeakMap(),
    [Symbol.for("rdd-ts.handle")]: () => ({ kind: "sum", state: [1] }),
  };
  const { bytes, handles } = ship(() => handle, "f");
  const task = (await loadShipment(bytes)).instantiate((kind, state) => [kind, state]) as () => unknown;
  expect(handles).toEqual([handle]);
  expect(task()).toEqual(["sum", [1]]);
});

test("shipping does not keep a function's scope alive", async () => {
  setFlagsFromString("--expose-gc");
  const reference = (() => {
    const captured = {};
    ship(() => captured, "f");
    return new WeakRef(captured);
  })();
  await new Promise(setImmediate);
  runInNewContext("gc")();
  expect(reference.deref()).toBeUndefined();
});

test("with RDD_TS_PACKAGES an executor loads only the copies there", () => {
  const load = createRequire(join(folder, "program.js"));
  const { home } = load("cjs-package");
  const shipments = [home, () => load("cjs-package").home(), () => load("./executor.cjs")].map((fn) =>
    ship(fn, "f"),
  );
  const shipped = join(folder, "archive/node_modules/cjs-package");
  expect(shipments[1].packages).toEqual([{ name: "cjs-package", directory: home() }]);
  cpSync(home(), shipped, { recursive: true });
  const results = runShipped(
    shipments.map(({ bytes }) => bytes),
    { RDD_TS_PACKAGES: join(folder, "archive") },
  );
  expect(results).toEqual([
    shipped,
    shipped,
    expect.stringContaining("cannot load ./executor.cjs inside a task"),
  ]);
});
