import fc from "fast-check";
import { expect, test, vi } from "vitest";
import { type CsvOptions, csvFormat } from "../src/index.js";
import { read } from "./support.js";

const rows = (text: string, options: CsvOptions = {}, splitSize = 8) =>
  read(csvFormat(options), text, { splitSize });

const clean = [
  { name: "nail", price: "2" },
  { name: "saw", price: "30" },
];

test.each([
  ["commas", "name,price\nnail,2\nsaw,30\n"],
  ["semicolons and CRLF", "name;price\r\nnail;2\r\nsaw;30"],
  ["tabs and CR", "name\tprice\rnail\t2\rsaw\t30\r"],
  ["a BOM and quotes", '\ufeff"name","price"\n"nail","2"\n"saw","30" \n'],
  ["empty rows", "\n,\nname,price\n\nnail,2\n,\n  \nsaw,30\n\n"],
  ["empty columns", ",name,price,,\n,nail,2,,\n,saw,30\n"],
  ["a space after each comma", 'name, price\nnail, "2"\nsaw, 30\n'],
  ["Excel's sep line", "sep=;\nname;price\nnail;2\nsaw;30\n"],
])("a file with %s gives the clean file's rows", (_, text) => {
  expect(rows(text)).toEqual(clean);
});

test("line breaks inside quotes survive 8-byte splits", () => {
  expect(rows('id,"long\nname"\n1,"a\n2,b\r\n\n""3"",c"\n4,5" nail\n')).toEqual([
    { id: "1", "long\nname": 'a\n2,b\r\n\n"3",c' },
    { id: "4", "long\nname": '5" nail' },
  ]);
});

test.each([
  ['"a" \t,"b"\u00a0', { separator: "," }, ["a", "b"]],
  ['"a" \t\t"b"', { separator: "\t" }, ["a", "", "b"]],
  ['"a"  "b"', { separator: " " }, ["a", "", "b"]],
  ['"","""",a""b, "c",', { separator: "," }, ["", '"', 'a""b', ' "c"', ""]],
  ['$a$$;b$,"c', { quote: "$" }, ["a$;b", '"c']],
  ['"a;""b;", "c|d"', {}, ['a;"b;', "c|d"]],
  ['5" nail;6" nail', {}, ['5" nail', '6" nail']],
])("the quotes in %j with %j", (text, options, fields) => {
  expect(rows(text, { header: false, ...options })).toEqual([fields]);
});

const cell = fc.string({
  unit: fc.constantFrom("a", "é", ",", ";", '"', '"', "\n", "\r", " "),
  maxLength: 6,
});
const size = fc.integer({ min: 1, max: 40 });

test("written rows read back equal at any split size, with or without hints", () => {
  const table = fc.array(fc.tuple(cell, cell), { maxLength: 8 });
  const style = fc.tuple(fc.constantFrom(",", ";", "\t"), fc.constantFrom("\n", "\r\n", "\r"));
  fc.assert(
    fc.property(table, style, size, size, (table, [separator, end], splitSize, bufferSize) => {
      const write = (text) => (/^[aé][aé "]*$/.test(text) ? text : `"${text.replaceAll('"', '""')}"`);
      const text = [["x", "y"], ...table].map((row) => row.map(write).join(separator)).join(end);
      const expected = table.map(([x, y]) => ({ x, y }));
      expect(read(csvFormat(), text, { splitSize, bufferSize })).toEqual(expected);
      expect(read({ read: csvFormat().read }, text, { splitSize })).toEqual(expected);
    }),
    { numRuns: 300 },
  );
});

test("any text, however malformed, has the outcome of an unsplit read", () => {
  const format = csvFormat({ header: false, separator: ",", badRecords: "skip" });
  function outcome(text, options) {
    const onSkip = vi.fn();
    try {
      return [read(format, text, { ...options, onSkip }), onSkip.mock.calls.length];
    } catch (error) {
      return error.name;
    }
  }
  fc.assert(
    fc.property(fc.array(cell), size, size, (cells, splitSize, bufferSize) => {
      const text = cells.join(",");
      expect(outcome(text, { splitSize, bufferSize })).toEqual(outcome(text, {}));
      expect(outcome(text, {})).not.toBe("TypeError");
    }),
    { numRuns: 500 },
  );
});

test.each([
  ["Prices\nname,price\nnail,2\n", /line 1 .*one field.*"Prices".*skipLines/],
  ["Prices\n\nname;price\nnail;2\n", /skipLines/],
  ["Prices,,\nname,price,n\nnail,2,1\n", /line 2 .*3 fields.*skipLines/],
  ["a,b,a\n1,2,3\n", /"a" is a duplicate.*header:/],
  ["a;b,c\n1;2,3\n", /"," or by ";".*separator/],
  ['a,b\n1,2\n3,"x\n4,5\n', /line 3 .*never closed/],
  ['a,b\n1,"x\n2,y\n3,"z\n', /line 2 .*closing quote/],
])("%j is refused even when bad records are skipped", (text, message) => {
  expect(() => rows(text, { badRecords: "skip" })).toThrow(message);
});

test("the options that the messages name read those files", () => {
  expect(rows('"Prices\n\nname;price\nnail;2\nsaw;30', { skipLines: 1 })).toEqual(clean);
  expect(rows("a,a\nnail,2\nsaw,30", { skipLines: 1, header: ["name", "price"] })).toEqual(clean);
  expect(rows("name ,price\nnail , 2\nsaw  ,30", { trim: true })).toEqual(clean);
  expect(rows("a;b,c\n1;2,3", { separator: ";" })).toEqual([{ a: "1", "b,c": "2,3" }]);
  expect(rows('a\tb\n"x\ty', { quote: false })).toEqual([{ a: '"x', b: "y" }]);
  expect(rows("a,b\n1\n1,2,3", { header: false })).toEqual([["a", "b"], ["1"], ["1", "2", "3"]]);
});

test("bad rows fail with their place, or are skipped and counted", () => {
  const text = 'name,price\nnail,2\nglue\nx,1,2\n"a"b,1\nsaw,30\n';
  expect(() => rows(text)).toThrow(
    /^data, line 3 \(byte 18\): the row has 1 field .*"glue".*badRecords: "skip"$/,
  );
  const onSkip = vi.fn();
  expect(read(csvFormat({ badRecords: "skip" }), text, { splitSize: 5, onSkip })).toEqual(clean);
  expect(onSkip).toHaveBeenCalledTimes(3);
});

test.each(["", "\ufeff"])("a header that comes again after %j is a bad record", (bom) => {
  const text = `name,price\r\nnail,2\r\n${bom}name,price\nsaw,30\n`;
  expect(() => rows(text)).toThrow(/line 3 .*header appears again.*badRecords: "skip"/);
  expect(rows(text, { badRecords: "skip" })).toEqual(clean);
});

test("a row like the header is data if it is quoted differently, has one column or has no header", () => {
  expect(rows('a,b\n"a","b"\n')).toEqual([{ a: "a", b: "b" }]);
  expect(rows("word\nword\n")).toEqual([{ word: "word" }]);
  expect(rows("a,b\na,b\n", { header: ["a", "b"] })).toHaveLength(2);
});

test("an open quote cannot gather more than the record limit", () => {
  const text = `a\n"${"x\n".repeat(100)}`;
  expect(() => read(csvFormat(), text, { maxRecordBytes: 50 })).toThrow(/not closed within the limit of 50/);
});

test("column types convert values, whatever the header's letter case", () => {
  const columns = { n: "number", big: "bigint", ok: "boolean", at: "date", gap: "number?" } as const;
  expect(
    rows("N,big,ok,at,gap,zip\n -1.5e2,9007199254740993,TRUE,2024-02-29 10:30,,007", { columns }),
  ).toEqual([
    { n: -150, big: 9007199254740993n, ok: true, at: new Date("2024-02-29T10:30Z"), gap: null, zip: "007" },
  ]);
  expect(rows("a;n\nx;1,5", { columns: { n: "number" }, decimal: "," })).toEqual([{ a: "x", n: 1.5 }]);
  expect(() => rows("a,b\n1,2", { columns: { c: "number" } })).toThrow(/no column "c"/);
});

test.each([
  ["number", "", /"number\?"/],
  ["number", "1,5", /decimal: ","/],
  ["number", "1.234", /decimal: "\."/],
  ["number", "1.234,5", /not a number/],
  ["number", "0x10", /not a number/],
  ["number", "NaN", /not a number/],
  ["number", "1e999", /not a number/],
  ["number", "9007199254740993", /"bigint"/],
  ["bigint", "1.0", /not an integer/],
  ["boolean", "maybe", /not true, false/],
  ["date", "01/02/2024", /ISO 8601/],
  ["date", "2023-02-29", /ISO 8601/],
] as const)("a %s is never guessed from %j", (type, text, message) => {
  expect(() => rows(`a;v\nx;${text}`, { columns: { v: type } })).toThrow(message);
});

test("any column name is an ordinary key", () => {
  const [row] = rows(',__proto__,"""}); x(\\"\n0,a,b');
  expect(Object.entries(row)).toEqual([
    ["", "0"],
    ["__proto__", "a"],
    ['"}); x(\\', "b"],
  ]);
});

test("a file without data has no rows", () => {
  expect(["", "\n\n", "a,b\n", ",,\n"].flatMap((text) => rows(text))).toEqual([]);
});

test.each([
  [{ delimiter: ";" }, /separator/],
  [{ separator: "\\t" }, /separator must be one character/],
  [{ columns: { a: "float" } }, /columns.a must be "string" or/],
  [{ columns: { a: "number" }, header: false }, /needs column names/],
  [{ header: "true" }, /header must be/],
  [{ badRecords: "drop" }, /badRecords must be/],
])("the options %j are refused at once", (options, message) => {
  expect(() => csvFormat(options as never)).toThrow(message);
});
