// The files in fixtures/ were written by the release, from the values below. Never write them again.
import { deepStrictEqual } from "node:assert";
import { readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { expect, test } from "vitest";
import { sharedContext, upTo } from "../../packages/core/test/support/context.js";
import { DistinctCounter } from "../../packages/partitioners/dist/index.js";

const sc = sharedContext();
const fixture = (name) => fileURLToPath(new URL(`fixtures/${name}`, import.meta.url));

class Point {
  constructor(x) {
    this.x = x;
  }
}

const rows = upTo(20).map((i) => [
  `key ${i} é€`,
  {
    half: i / 2,
    big: 2n ** BigInt(60 + i),
    at: new Date(i),
    tags: new Set(upTo(i % 3)),
    bytes: Buffer.of(i),
  },
]);

test.each(["object-file-v1", "object-file-v1-gzip"])("the save %s opens", async (name) => {
  const records = await sc.objectFile(fixture(name), { classes: [Point] }).collect();
  deepStrictEqual(records, [...rows, new Point(1), new Map([[null, undefined]])]);
});

test("a checkpoint of version 1 opens", async () => {
  deepStrictEqual(await sc.objectFile(fixture("checkpoint-v1")).collect(), rows);
});

test("states of a DistinctCounter of version 1 open, and know their keys again", () => {
  const saved = JSON.parse(readFileSync(fixture("distinct-counter-v1.json"), "utf8"));
  expect(saved.map(({ kind }) => kind)).toEqual(["Float64Array", "Uint8Array"]);
  for (const { keys, estimate, kind, state } of saved) {
    const counter = DistinctCounter.fromState({ ...state, data: globalThis[kind].from(state.data) });
    expect(counter.estimate()).toBe(estimate);
    for (const i of upTo(keys)) counter.add([i, `${i}`]);
    expect(counter.estimate()).toBe(estimate);
  }
});
