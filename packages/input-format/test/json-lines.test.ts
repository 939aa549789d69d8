import fc from "fast-check";
import { expect, test, vi } from "vitest";
import { jsonLinesFormat } from "../src/index.js";
import { read } from "./support.js";

test("saved values read back equal at any split size", () => {
  fc.assert(
    fc.property(
      fc.array(fc.jsonValue({ stringUnit: "binary" })),
      fc.integer({ min: 1, max: 99 }),
      (values, splitSize) => {
        const lines = values.map((value) => JSON.stringify(value));
        const records = read(jsonLinesFormat(), lines.join("\n"), { splitSize, path: "out/part-00000" });
        expect(records.map((value) => JSON.stringify(value))).toEqual(lines);
      },
    ),
  );
});

test("a BOM, blank lines and a raw U+2028 are fine", () => {
  const text = '\ufeff{"a":"x\u2028y"}\r\n\r\n \t\n [1] \n';
  expect(read(jsonLinesFormat(), text, { splitSize: 4 })).toEqual([{ a: "x\u2028y" }, [1]]);
});

test("a bad line fails with its place, or is skipped and counted", () => {
  const text = '{"a":1}\n{"a":oops}\n2\n';
  expect(() => read(jsonLinesFormat(), text, { splitSize: 3 })).toThrow(
    expect.objectContaining({
      name: "InputError",
      retryable: false,
      message: expect.stringMatching(/^data, line 2 \(byte 8\): not valid JSON.*oops.*badRecords: "skip"$/),
    }),
  );
  const onSkip = vi.fn();
  expect(read(jsonLinesFormat({ badRecords: "skip" }), text, { splitSize: 3, onSkip })).toEqual([
    { a: 1 },
    2,
  ]);
  expect(onSkip).toHaveBeenCalledTimes(1);
});

test.each([
  ['[{"a":1},{"a":2}]\n', /one JSON array.*jq -c/],
  ['[\n{"a":1},\n{"a":2}\n]', /one JSON array/],
  ['[{"a":1},\n{"a":2}]', /one JSON array/],
  ['{\n  "a": 1\n}', /indented JSON/],
])("the document %j is refused by name, even when skipping", (text, message) => {
  expect(() => read(jsonLinesFormat({ badRecords: "skip" }), text, { splitSize: 5 })).toThrow(message);
});

test("lines that are arrays are records", () => {
  expect(read(jsonLinesFormat(), "[1]\n[2]\n")).toEqual([[1], [2]]);
  expect(read(jsonLinesFormat({ arrayRecords: true }), "[1]\n")).toEqual([[1]]);
});
