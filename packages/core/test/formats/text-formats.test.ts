import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { csvWriter } from "../../../input-format/src/formats/csv/writer.js";
import { jsonWriter } from "../../../input-format/src/formats/json/writer.js";
import { textWriter } from "../../../input-format/src/formats/text/writer.js";
import { recordModel } from "../../src/codec/record-codec.js";
import { Point } from "../codec/values.js";

const save = (encoder, ...batches) =>
  batches.map((batch) => encoder.encode(batch)).join("") + encoder.finish();
const cycle = { a: [] };
cycle.a.push(cycle);

describe("text", () => {
  class Money {
    toString() {
      return "$5";
    }
  }

  test.each([
    ["a 🙂", "a 🙂"],
    [5n, "5"],
    [undefined, "undefined"],
    [["a", 1], "a,1"],
    [["a", [1, 2]], '["a",[1,2]]'],
    [new Point(1, "b"), '{"x":1,"y":"b"}'],
    [new Money(), "$5"],
    [new Date(0), "1970-01-01T00:00:00.000Z"],
    [{ m: new Map([["a", Number.NaN]]) }, "{ m: Map(1) { 'a' => NaN } }"],
    [{ n: 2n ** 64n }, "{ n: 18446744073709551616n }"],
    [cycle, "<ref *1> { a: [ [Circular *1] ] }"],
  ])("writes a record as a readable line (%#)", (record, line) => {
    expect(save(textWriter(recordModel), [record], [record])).toBe(`${line}\n${line}\n`);
  });

  test("refuses a lone surrogate", () => {
    expect(() => save(textWriter(recordModel), [["a\ud83d", 1]])).toThrow("lone surrogate");
  });
});

describe("JSON Lines", () => {
  test("writes JSON values as JSON.stringify does", () => {
    fc.assert(
      fc.property(fc.array(fc.jsonValue()), (records) => {
        expect(save(jsonWriter(recordModel), records)).toBe(
          records.map((r) => `${JSON.stringify(r)}\n`).join(""),
        );
      }),
    );
    expect(save(jsonWriter(recordModel), [{ a: undefined, d: new Date(0) }])).toBe(
      '{"d":"1970-01-01T00:00:00.000Z"}\n',
    );
  });

  test("writes a bigint past 2^53 with all its digits, wherever it is", () => {
    const records = [
      2n ** 53n,
      { a: [-(10n ** 30n) - 1n, "<1>"], b: undefined, c: { toJSON: () => 2n ** 53n + 1n } },
    ];
    expect(save(jsonWriter(recordModel), records)).toBe(
      '9007199254740992\n{"a":[-1000000000000000000000000000001,"<1>"],"c":9007199254740993}\n',
    );
  });

  test.each([
    [[2n ** 53n, 2n ** 53n - 1n], "record[1] is 9007199254740991n, which would be read back as a number"],
    [[2n ** 53n, Number.NaN], "record[1] is NaN"],
    [undefined, "record is undefined"],
    [{ a: [1, Number.NaN] }, "record.a[1] is NaN"],
    [[undefined], "record[0] is undefined"],
    [{ n: 1n }, "record.n is 1n"],
    [{ s: new Set() }, "record.s is an instance of Set"],
    [[Buffer.of(1)], "record[0] is an instance of Buffer"],
    [[new Date(Number.NaN)], "record[0] is Invalid Date"],
    [cycle, "is circular"],
  ])("refuses what JSON would alter (%#)", (record, message) => {
    expect(() => save(jsonWriter(recordModel), [record])).toThrow(message);
    expect(() => save(jsonWriter(recordModel), [record])).toThrow("saveAsObjectFile");
  });
});

describe("CSV", () => {
  test("writes the header once, and values by name", () => {
    const batches = [
      [],
      [{ "a.b": 'x"y', toString: "1\r2" }],
      [{ toString: true, "a.b": null }, { "a.b": 1n }],
    ];
    expect(save(csvWriter(recordModel), ...batches)).toBe('a.b,toString\n"x""y","1\r2"\n,true\n1,\n');
  });

  test("follows its options", () => {
    expect(save(csvWriter(recordModel, { columns: ["b", "a"], separator: ";" }), [{ a: ";" }, [1, 2]])).toBe(
      'b;a\n;";"\n1;2\n',
    );
    expect(save(csvWriter(recordModel, { header: false, escapeFormulas: false }), [{ a: "=1" }])).toBe(
      "=1\n",
    );
    expect(save(csvWriter(recordModel, { columns: ["a"] }))).toBe("a\n");
    expect(save(csvWriter(recordModel))).toBe("");
  });

  test("keeps formulas as text and numbers as numbers", () => {
    const rows = ["=1+1", " @a", "-1+1", "-5", "+1.5e3", -5].map((value) => ({ "=h": value }));
    expect(save(csvWriter(recordModel), rows)).toBe("'=h\n'=1+1\n' @a\n'-1+1\n-5\n+1.5e3\n-5\n");
  });

  test("never writes a row as a blank line", () => {
    expect(save(csvWriter(recordModel), [[""], ["a", ""], [null], [" "]])).toBe('""\na,\n""\n" "\n');
  });

  test("tells empty text from null under named columns", () => {
    expect(save(csvWriter(recordModel, { columns: ["a", "b"] }), [["", null], [null, null], {}])).toBe(
      'a,b\n"",\n,\n,\n',
    );
  });

  test.each(["", " a", "a ", "a\u00a0", "\ufeffa", "#a", "sep=x", "BZh91AY&SY", "\x01", "'a'", "a|b"])(
    "quotes %j, as a name and as a cell",
    (text) => {
      expect(save(csvWriter(recordModel), [{ [text]: 1, b: text }])).toBe(`"${text}",b\n1,"${text}"\n`);
    },
  );

  test("quotes whatever runs into its separator", () => {
    expect(save(csvWriter(recordModel, { separator: "::" }), [["a:", "b:c"]])).toBe('"a:"::b:c\n');
    expect(save(csvWriter(recordModel, { separator: "." }), [[1.5, "a"]])).toBe('"1.5".a\n');
  });

  test("does not write a rounded number as an exact integer", () => {
    expect(save(csvWriter(recordModel), [[2 ** 53 - 1, 2 ** 60, -Infinity, 2n ** 60n]])).toBe(
      "9007199254740991,1.152921504606847e+18,-Infinity,1152921504606846976\n",
    );
  });

  test("rewrites a part as it would have written it with the merged columns, however it is cut", () => {
    const text = fc.string({ unit: fc.constantFrom(..."ab\"\n\r,:='# é🙂\ufeff"), maxLength: 4 });
    const names = fc.uniqueArray(text, { minLength: 1, maxLength: 4 });
    const part = names.chain((keys) =>
      fc.array(fc.record(Object.fromEntries(keys.map((key) => [key, fc.option(text)]))), { maxLength: 4 }),
    );
    const options = fc.record({ header: fc.boolean(), separator: fc.constantFrom(",", "::", ", ", "é") });
    fc.assert(
      fc.property(fc.array(part), options, fc.integer({ min: 1, max: 9 }), (parts, options, step) => {
        // Such a row keeps the quotes that told it from its first header.
        fc.pre(!parts.flat().some((row) => Object.entries(row).every(([name, cell]) => name === cell)));
        const writers = parts.map(() => csvWriter(recordModel, options));
        const texts = parts.map((rows, i) => save(writers[i], rows));
        const written = writers.map(({ schema }) => schema.written());
        const { schema } = csvWriter(recordModel, options);
        const columns = [...new Set(parts.flat().flatMap(Object.keys))];
        for (const [i, to] of schema.merge(written, expect.unreachable).entries()) {
          const bytes = Buffer.from(texts[i]);
          const chunks = Array.from(bytes, (_, n) => bytes.subarray(n * step, (n + 1) * step));
          const final = to ? [...schema.rewrite(() => chunks, written[i], to)].join("") : texts[i];
          expect(final).toBe(save(csvWriter(recordModel, { ...options, columns }), parts[i]));
        }
      }),
      { numRuns: 300 },
    );
  });

  test.each([
    [{}, [{ a: 1 }, { b: 2 }], "'b' is not a column"],
    [{}, [{ a: [1] }], "a cell cannot hold [ 1 ]"],
    [{}, ["line"], "a row must be an object or an array"],
    [{}, [new Map()], "a row must be an object or an array"],
    [{}, [["\ud800"]], "lone surrogate"],
    [{}, [{}], "names no columns"],
    [{ header: true }, [[1]], "a header needs names"],
    [{ columns: ["a"] }, [[1, 2]], "2 values for 1 columns"],
    [{ columns: ["a", "a"] }, [], "repeats a name"],
    [{ separator: '"' }, [], "separator must be"],
  ])("refuses what it would lose (%#)", (options, rows, message) => {
    expect(() => save(csvWriter(recordModel, options), rows)).toThrow(message);
  });
});
