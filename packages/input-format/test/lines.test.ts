import fc from "fast-check";
import { expect, test } from "vitest";
import { getOldApiSplits, offsetTextFormat, readSplit, textFormat } from "../src/index.js";
import { inMemory, read, vectors } from "./support.js";

test.each([1, 3, 65_536])("every recorded case gives Hadoop's lines, %i bytes at a time", (bufferSize) => {
  for (const { base64, minPartitions, delimiter, splitDependent, partitions } of vectors("lines")) {
    const bytes = Buffer.from(base64, "base64");
    const format = offsetTextFormat({ delimiter, invalidBytes: "replace" });
    const actual = getOldApiSplits([{ path: "f", length: bytes.length }], { numSplits: minPartitions })
      .filter((split) => split.length > 0)
      .map((split) => [...readSplit(format, split, { open: inMemory(bytes), bufferSize })].flat());
    if (splitDependent) expect(actual.flat()).toEqual(read(format, bytes));
    else expect(actual).toEqual(partitions);
  }
});

test.each([
  ["ab+cd++ef++g", "++", ["ab+cd", "ef", "g"]],
  ["a+++b", "++", ["a", "+b"]],
  ["a\r\nb\rc\n", undefined, ["a", "b", "c"]],
])("%j is read alike at every split size and buffer size", (text, delimiter, lines) => {
  for (let splitSize = 1; splitSize <= text.length; splitSize++) {
    for (let bufferSize = 1; bufferSize <= text.length; bufferSize++) {
      expect(read(textFormat({ delimiter }), text, { splitSize, bufferSize })).toEqual(lines);
    }
  }
});

test("the lines of all splits are the file's lines, each at its offset", () => {
  const unit = fc.constantFrom("a", "a", "b", "\n", "\r", "é", "😀", "\u2028");
  const delimiter = fc.option(fc.string({ unit, minLength: 1, maxLength: 4 }), { nil: undefined, freq: 3 });
  const size = fc.integer({ min: 1, max: 24 });
  fc.assert(
    fc.property(
      fc.string({ unit, size: "medium" }),
      delimiter,
      size,
      size,
      (text, delimiter, splitSize, bufferSize) => {
        const pieces = text.split(new RegExp(`(${delimiter ?? "\r\n|\r|\n"})`));
        if (pieces.at(-1) === "") pieces.pop();
        const expected = pieces.flatMap((line, i) =>
          i % 2 ? [] : [[Buffer.byteLength(pieces.slice(0, i).join("")), line]],
        );
        expect(read(offsetTextFormat({ delimiter }), text, { splitSize, bufferSize })).toEqual(expected);
      },
    ),
    { numRuns: 2000 },
  );
});

test("lines are whole wherever they meet the edges of the blocks that a large read is cut into", () => {
  const nearAnEdge = fc
    .tuple(fc.constantFrom(1, 2, 4, 8, 12, 40), fc.integer({ min: -4, max: 4 }))
    .map(([edge, by]) => edge * 16_384 + by);
  const lengths = fc.array(fc.oneof(nearAnEdge, fc.nat(3), fc.nat(70_000)), { minLength: 4, maxLength: 14 });
  const delimiter = fc.constantFrom("\n", "\r\n", "\r", "||", "<é>");
  fc.assert(
    fc.property(lengths, delimiter, fc.integer({ min: 200_000, max: 2e6 }), (lengths, end, splitSize) => {
      let offset = 0;
      const expected = lengths.map((length, i) => {
        const record = [offset, "abcdefg"[i % 7].repeat(length)];
        offset += length + Buffer.byteLength(end);
        return record;
      });
      const text = expected.map(([, line]) => line + end).join("");
      const format = offsetTextFormat({ delimiter: /^\s/.test(end) ? undefined : end });
      expect(read(format, text, { splitSize })).toEqual(expected);
    }),
    { numRuns: 300 },
  );
});

test("a long run of a delimiter that overlaps itself is paired from its start", () => {
  const text = `a${"|".repeat(20_001)}b`;
  expect(read(textFormat({ delimiter: "||" }), text, { splitSize: 4999 })).toEqual(text.split("||"));
});

test("a line that spans many splits is not read again by each", () => {
  const bytes = Buffer.from(`${"x".repeat(1_000_000)}\nend`);
  let total = 0;
  const open = () => ({
    read(into, position) {
      const count = inMemory(bytes)().read(into, position);
      total += count;
      return count;
    },
    close() {},
  });
  expect(read(textFormat(), bytes, { splitSize: 5000, open }).map((line) => line.length)).toEqual([1e6, 3]);
  expect(total).toBeLessThan(4 * bytes.length);
});

test.each([1, 4, 1000])("a line over the limit is refused, with splits and buffers of %i", (size) => {
  const options = { maxRecordBytes: 10, splitSize: size, bufferSize: size };
  expect(read(textFormat(), "a\n123456789\nb", options)).toHaveLength(3);
  expect(() => read(textFormat(), "a\n1234567890\nb", options)).toThrow(
    /line 2 \(byte 2\).*limit of 10 bytes/,
  );
  expect(() => read(textFormat(), `a\n${"x".repeat(99)}\nb`, options)).toThrow(/limit of 10 bytes/);
});

test("options are checked when the format is made", () => {
  expect(() => textFormat({ delimiter: "" })).toThrow(/delimiter must be/);
  expect(() => textFormat({ delimiter: "。", encoding: "latin1" })).toThrow(/windows-1252 can hold/);
  expect(() => textFormat({ encoding: "utf-9" })).toThrow(/encoding must be .* not 'utf-9'/);
  expect(() => textFormat({ invalidBytes: "ignore" as never })).toThrow(/"error" or "replace"/);
});
