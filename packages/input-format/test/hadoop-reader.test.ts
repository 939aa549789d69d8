import fc from "fast-check";
import { expect, test } from "vitest";
import { HadoopLink } from "../src/fs/hadoop/link.js";
import { HadoopReader, MAX_CALL_BYTES } from "../src/fs/hadoop/reader.js";

const BYTES = Buffer.from(Uint32Array.from({ length: 1_000_000 }, (_, i) => i).buffer);

/** A reader whose calls are answered as HadoopReader.scala answers them, and recorded. */
function open() {
  const calls: { position: number; length: number; until: number }[] = [];
  const task = (method: string, [, , position, length, until]) => {
    if (method === "read") calls.push({ position, length, until });
    return { value: 1, body: BYTES.subarray(position, position + length) };
  };
  return { calls, reader: new HadoopReader(new HadoopLink({ task }), "hdfs:///a") };
}

test("reads at any positions, announced or not, give the file's bytes, in calls that stay within their runs", () => {
  const step = fc.record({
    jump: fc.option(fc.integer({ min: 0, max: BYTES.length + 10 }), { freq: 2 }),
    length: fc.oneof(fc.integer({ min: 1, max: 100 }), fc.integer({ min: 1, max: 1_500_000 })),
    announced: fc.option(fc.integer({ min: 0, max: 2_000_000 }), { freq: 2 }),
  });
  const property = fc.property(fc.array(step, { maxLength: 12 }), (steps) => {
    const { reader, calls } = open();
    let position = 0;
    for (const { jump, length, announced } of steps) {
      position = jump ?? position;
      if (announced !== null) reader.willRead(position, position + announced);
      const into = Buffer.alloc(length);
      const count = reader.read(into, position);
      expect(into.subarray(0, count).equals(BYTES.subarray(position, position + length))).toBe(true);
      position += count;
    }
    for (const { position, length, until } of calls)
      expect(length).toBeLessThanOrEqual(Math.min(MAX_CALL_BYTES, until - position));
  });
  fc.assert(property, { numRuns: 20 });
});

test("small reads of an announced range, which look back a little, are one run of few calls", () => {
  const { reader, calls } = open();
  reader.willRead(0, BYTES.length);
  for (let position = 0; position < BYTES.length - 5000; position += 4000)
    reader.read(Buffer.alloc(5000), position);
  expect(calls.map(({ length }) => Math.ceil(length / 1024))).toEqual([16, 64, 256, 1024, 1024, 1024, 499]);
  expect(new Set(calls.map(({ until }) => until))).toEqual(new Set([BYTES.length]));
});
