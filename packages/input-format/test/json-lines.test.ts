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

const ids = '{"id":1234567890123456789}\n{"id":-1234567890123456788}\n';

test("integers past 2^53 keep their digits as bigints or strings, or are rounded", () => {
  const idsAs = (bigIntegers) =>
    read(jsonLinesFormat({ bigIntegers }), ids, { splitSize: 7 }).map(({ id }) => id);
  expect(idsAs("bigint")).toEqual([1234567890123456789n, -1234567890123456788n]);
  expect(idsAs("string")).toEqual(["1234567890123456789", "-1234567890123456788"]);
  expect(idsAs("round")).toEqual([1234567890123456800, -1234567890123456800]);
  expect(() => idsAs(true)).toThrow(/bigIntegers must be/);
});

test("rounding that nobody asked for is a warning, and only rounding is", () => {
  const onWarning = vi.fn();
  const exact = '{"a":"x 12345678901234567890","b":0.12345678901234567890,"c":9007199254740991,"d":1e30}\n';
  read(jsonLinesFormat(), exact, { onWarning });
  read(jsonLinesFormat({ bigIntegers: "round" }), ids, { onWarning });
  expect(onWarning).not.toHaveBeenCalled();
  read(jsonLinesFormat(), exact + ids, { onWarning });
  expect(onWarning.mock.calls).toEqual([
    [
      expect.any(String),
      expect.stringMatching(/^data, line 2 .*"1234567890123456789".*bigIntegers: "bigint"/),
    ],
  ]);
});

test("an escaped key keeps its name after a key that ends in a backslash, which Node 24 confuses", () => {
  const lines = String.raw`{"id":1,"dir\\":1}
{"id":2,"dir\n":2}
{"id":3,"dir\u00e9":3}
{ "id" : 4 , "dir\"" : [ -1.5e3 , true , null , { } , [ ] , "]" ] , "dir\\" : 0 , "dir\\" : 4 }`;
  expect(read(jsonLinesFormat(), lines)).toEqual([
    { id: 1, "dir\\": 1 },
    { id: 2, "dir\n": 2 },
    { id: 3, diré: 3 },
    { id: 4, 'dir"': [-1500, true, null, {}, [], "]"], "dir\\": 4 },
  ]);
});

test("keys full of escapes are read as they were written, at any depth", () => {
  const key = fc.string({ unit: fc.constantFrom("\\", "\n", '"', "n", "1", "__proto__"), maxLength: 2 });
  const record = fc.array(fc.tuple(key, fc.jsonValue({ maxDepth: 1 })), { maxLength: 3 });
  fc.assert(
    fc.property(fc.array(record), fc.constantFrom(0, 1, 100), (records, depth) => {
      const lines = records
        .map((entries) => JSON.stringify(Object.fromEntries([["id", 0], ...entries])))
        .map((line) => '{"in":'.repeat(depth) + line + "}".repeat(depth));
      expect(read(jsonLinesFormat(), lines.join("\n")).map((each) => JSON.stringify(each))).toEqual(lines);
    }),
  );
});

test("a big integer is found wherever it stands, and nothing else is taken for one", () => {
  const big = fc.bigInt({ min: 2n ** 53n, max: 10n ** 25n }).chain((n) => fc.constantFrom(n, -n));
  const text = fc.string({
    unit: fc.constantFrom("\\", '"', ":", " ", "12345678901234567", "__proto__"),
    maxLength: 4,
  });
  const fraction = fc.double({ noNaN: true, min: -1e15, max: 1e15 }).map((n) => n + 0);
  const { value } = fc.letrec((tie) => ({
    value: fc.oneof(
      { maxDepth: 3 },
      big,
      fc.maxSafeInteger(),
      fraction,
      text,
      fc.array(tie("value"), { maxLength: 3 }),
      fc.array(fc.tuple(text, tie("value")), { maxLength: 3 }).map(Object.fromEntries),
    ),
  }));
  const write = (each, bigint) =>
    JSON.stringify(each, (_, part) => (typeof part === "bigint" ? bigint(part) : part));
  fc.assert(
    fc.property(fc.array(value), fc.integer({ min: 5, max: 200 }), (values, splitSize) => {
      const lines = values
        .map((each) => write(each, (n) => `<${n}>`).replace(/"<(-?\d+)>"/g, "$1"))
        .join("\n");
      const readAs = (bigIntegers) =>
        read(jsonLinesFormat({ bigIntegers, arrayRecords: true }), lines, { splitSize });
      expect(write(readAs("bigint"), (n) => `<${n}>`)).toBe(write(values, (n) => `<${n}>`));
      expect(JSON.stringify(readAs("string"))).toBe(write(values, String));
    }),
    { numRuns: 300 },
  );
});
