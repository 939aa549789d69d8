import fc from "fast-check";
import { describe, expect, test, vi } from "vitest";
import { type CsvOptions, csvFormat, readSplit } from "../src/index.js";
import { inMemory, read } from "./support.js";

/** The rows of a text, which must be the same at every split size. */
function rows(text: string, options: CsvOptions = {}, path = "data") {
  const whole = read(csvFormat(options), text, { path });
  for (let splitSize = 1; splitSize < Math.min(text.length, 40); splitSize++)
    expect(read(csvFormat(options), text, { path, splitSize })).toEqual(whole);
  return whole;
}

describe("escape", () => {
  const sparks = String.raw`id,s
1,"say \"hi\", then go"
2,"C:\\dir\\, \n"
3,C:\dir\
4,"\"
\\"
5,""
`;

  test("reads what Spark writes", () => {
    const texts = rows(sparks, { escape: "\\" }).map((row) => row.s);
    expect(texts).toEqual(['say "hi", then go', "C:\\dir\\, \\n", "C:\\dir\\", '"\n\\', ""]);
  });

  test.each([
    sparks,
    'id,s\n1,"a\\",b"\n',
    'id,s\n1,"x\\""\n2,y\n',
    'id,s\n1,"x\\""\n2,"y\\""\n',
    '"a \\"b\\"",c\n1,2\n',
  ])("is named by the error for %j", (text) => {
    expect(() => rows(text)).toThrow('pass escape: "\\\\"');
  });

  test("may be any character, or the quote itself", () => {
    expect(rows("'a^'^^]',']^x'", { header: false, quote: "'", escape: "^" })).toEqual([["a'^]", "]^x"]]);
    expect(rows('"a""b\\"', { header: false, escape: '"' })).toEqual([['a"b\\']]);
  });

  test.each([1, 4095, 4096, 4097, 9000])("a cell of %i characters before its escapes is whole", (length) => {
    const start = "x".repeat(length);
    const [[cell]] = read(
      csvFormat({ header: false, escape: "\\" }),
      `"${start}${'\\"\\\\""'.repeat(3000)}"`,
    );
    expect(cell).toBe(start + '"\\"'.repeat(3000));
  });
});

describe("trim", () => {
  test("lets white space stand before a quote", () => {
    expect(rows('a,b\n1,  "x"', { trim: true })).toEqual([{ a: "1", b: "x" }]);
    expect(rows('a,b,c\n1, "x, y", 2', { trim: true })).toEqual([{ a: "1", b: "x, y", c: "2" }]);
    expect(rows('a;b\n \t"1\n;";\u00a0"x" ', { trim: true })).toEqual([{ a: "1\n;", b: "x" }]);
    expect(rows('a\tb\tc\n\t\t "x"', { trim: true })).toEqual([{ a: "", b: "", c: "x" }]);
  });

  test("makes the space after a separator optional", () => {
    const text = `a, b\n${"1, 2\n".repeat(25)}3,4`;
    expect(rows(text, { trim: true, columns: { b: "number?" } }).at(-1)).toEqual({ a: "3", b: 4 });
    expect(() => rows(text, { columns: { b: "number?" } })).toThrow(/line 27 .*1 field/);
  });

  test("is named by an error that points to the space", () => {
    expect(() => rows('a,b,c\n1,\t"x, y",2')).toThrow(/trim: true/);
    expect(() => rows('a\tb\n1\t"x"\t2')).toThrow(/^(?!.*trim).*3 fields/);
    expect(() => rows('a,b,c\n1, "x, y", 2')).toThrow(
      /4 fields.*space before the quote in ", \\"x, y.*trim: true/,
    );
  });
});

describe("the separator", () => {
  test.each([
    ["x|y\n1,2\n3,4", { header: false }, /"\|" but later rows by ","/],
    ["x|y\n1,2", { header: ["a", "b"], columns: { b: "string?" } }, /"\|" but later rows by ","/],
    ["Sales, 2024\na;b\n1;2\n3;4,5", { badRecords: "skip" }, /"," but later rows by ";".*skipLines: 1 /],
  ] as const)("of %j is not guessed from its first row", (text, options, message) => {
    expect(() => rows(text, options)).toThrow(message);
  });

  test("stands where only a few rows lack it", () => {
    expect(rows("a;b\n1;2\nx, y\n3;4", { header: false })).toHaveLength(4);
    expect(rows("id,name\nno | time\nno | time\n1,x", { badRecords: "skip" })).toEqual([
      { id: "1", name: "x" },
    ]);
  });
});

test("a header under a row of empty cells is taken with one warning, which a blank line does not earn", () => {
  const onWarning = vi.fn();
  expect(read(csvFormat(), ",\n1,2\n3,4", { onWarning, splitSize: 2 })).toEqual([{ 1: "3", 2: "4" }]);
  expect(onWarning.mock.calls).toEqual([
    [expect.any(String), expect.stringMatching(/line 2 .*taken for the header.*"1,2"/)],
  ]);
  read(csvFormat(), "\na,b\n,\n3,4", { onWarning });
  read(csvFormat({ header: false }), ",\n1,2", { onWarning });
  expect(onWarning).toHaveBeenCalledTimes(1);
});

describe("blank rows", () => {
  const columns = { a: "number?", b: "string?" } as const;
  const nulls = { a: null, b: null };

  test("are rows of empty cells if they are kept", () => {
    const keep = { blankRows: "keep" } as const;
    expect(rows("a\n1\n\n2\n", { ...keep, columns: { a: "number?" } })).toEqual([
      { a: 1 },
      { a: null },
      { a: 2 },
    ]);
    expect(rows("\na,b\n,\n\n1,x\n,", { ...keep, columns })).toEqual([nulls, nulls, { a: 1, b: "x" }, nulls]);
    expect(rows("a,b\n\n", keep)).toEqual([{ a: "", b: "" }]);
    expect(rows(",\n\n", { ...keep, header: ["a", "b"], columns })).toEqual([nulls, nulls]);
    expect(rows("\n,\nx", { ...keep, header: false })).toEqual([[""], ["", ""], ["x"]]);
    expect(() => rows("a\n\n1", { ...keep, columns: { a: "number" } })).toThrow(/line 2 .*"number\?"/);
  });

  test("are left out by default, except a job's rows of nulls", () => {
    const text = "a,b\n,\n\n1,x\n";
    expect(rows(text, { columns })).toEqual([{ a: 1, b: "x" }]);
    expect(rows(text, { columns }, "out/part-00000")).toEqual([nulls, { a: 1, b: "x" }]);
    expect(rows(text, { columns, blankRows: "skip" }, "out/part-00000")).toEqual([{ a: 1, b: "x" }]);
    expect(rows(text, { columns }, "part-2024-list.csv")).toEqual([{ a: 1, b: "x" }]);
    expect(rows("\t\n", { header: ["a", "b"], columns }, "part-00000")).toEqual([nulls]);
    expect(() => rows(text, { columns: { a: "number" } }, "part-00000")).toThrow(/blankRows: "skip"/);
    expect(rows("a\n\n", {}, "part-00001-c000.csv")).toEqual([{ a: "" }]);
    expect(rows(",\n\n1,2\n", { header: false }, "part-00000")).toEqual([
      ["", ""],
      ["1", "2"],
    ]);
    expect(rows(",\n", { header: false }, "part-00000")).toEqual([["", ""]]);
  });
});

describe("nulls", () => {
  test("fill the nullable columns that a row leaves out", () => {
    const columns = { b: "number?", c: "string?" } as const;
    expect(rows("a,b,c\n1,2\n3\n", { columns, quotedNulls: false })).toEqual([
      { a: "1", b: 2, c: null },
      { a: "3", b: null, c: null },
    ]);
    expect(() => rows("a,b,c\n1\n", { columns: { c: "string?" } })).toThrow(
      /1 field .*give "b" a type such as "string\?"/,
    );
  });

  test("may be words, in nullable columns alone", () => {
    const options = {
      columns: { n: "number?", s: "string?", d: "date?" },
      nullValues: ["NA", "\\N", "-999"],
    } as const;
    expect(rows('n,s,d,t\n NA ,\\N,"NA",NA\n-999,na,,', options)).toEqual([
      { n: null, s: null, d: null, t: "NA" },
      { n: null, s: "na", d: null, t: "" },
    ]);
  });

  test("are never quoted with quotedNulls: false", () => {
    const options = { columns: { s: "string?" }, nullValues: ["NA"] } as const;
    const values = (more) =>
      rows('n,s\n1,\n2,""\n"3",NA\n4,"NA"', { ...options, ...more }).map((row) => row.s);
    expect(values({})).toEqual([null, null, null, null]);
    expect(values({ quotedNulls: false })).toEqual([null, "", null, "NA"]);
  });

  test.each([
    ["NA", { columns: { n: "number?" } }, /"NA" in column "n" is not a number.*nullValues/],
    ["#N/A", { columns: { n: "number?" } }, /"#N\/A,1"; list it in nullValues/],
    ["NULL", { columns: { n: "date" } }, /"date\?" and list it in nullValues/],
    ["NA", { columns: { n: "number" }, nullValues: ["NA"] }, /"number\?" to read it as null/],
    ['""', { columns: { n: "number?" }, quotedNulls: false }, /quotedNulls/],
  ] as const)("the error for %j with %j names the cure", (cell, options, message) => {
    expect(() => rows(`n,a\n${cell},1`, options)).toThrow(message);
  });
});

describe("comments", () => {
  test("are left out, unless they are inside quotes or follow other text", () => {
    expect(rows("# exported today\na,b\n1,2\n# end", { comment: "#" })).toEqual([{ a: "1", b: "2" }]);
    const text = '// it\'s, "odd\na;b\n//;"x\n1;"y\n// z"\n"// 2";3 // 4\n';
    expect(rows(text, { comment: "//" })).toEqual([
      { a: "1", b: "y\n// z" },
      { a: "// 2", b: "3 // 4" },
    ]);
  });

  test("that pass for the header are a warning", () => {
    const onWarning = vi.fn();
    read(csvFormat(), "#id,name\n1,a", { onWarning });
    read(csvFormat(), "# Source: sales, May\nid,name\n1,a", { onWarning });
    expect(onWarning.mock.calls).toEqual([
      [expect.any(String), expect.stringMatching(/Source.*comment: "#"/)],
    ]);
  });

  test("do not hide the separator, however many there are", () => {
    const comments = "# note\n".repeat(50);
    expect(read(csvFormat({ comment: "#" }), `${comments}a;b\n${comments}1;2`)).toEqual([{ a: "1", b: "2" }]);
  });

  test.each([
    ["# exported today\na,b\n1,2\n# end", {}, "#"],
    ["# exported today\na,b\n1,2\n3,4", {}, "#"],
    ["a,b\n1,2\n-- end", {}, "--"],
    ["a,b\n1,2\n# end", { columns: { b: "number?" } }, "#"],
    ["# a, b\nx,y\n1,2", { columns: { x: "number" } }, "#"],
    ["x,y\n# a, b\n1,2", { columns: { x: "number" } }, "#"],
  ] as const)("the error for %j names the option", (text, options, marker) => {
    expect(() => rows(text, options)).toThrow(`pass comment: "${marker}"`);
  });
});

test.each([
  ["Report\nby Ann\n\nname,price\nnail,2\nsaw,30", {}, 3],
  ["Report\nby Ann\nname,price\nnail,2", { separator: "," }, 2],
  ["Report;;\nMay;2024;\n;;\nname;price;n\nnail;2;1", {}, 3],
  ["Made on Monday, 1 May, 2024, by Ann\nfor Bob\nname,price\nnail,2\nsaw,30\nTotal: 2", {}, 2],
  ["Report\nby Ann\nfor Bob\nname,price\nnail,2", { skipLines: 1 }, 3],
  ['"Report" of May\nby Ann\nname,price\nnail,2', {}, 2],
  [`${"note\n".repeat(30)}name,price\nnail,2`, {}, 30],
  ["Report\nname,price,n\nx,1\nnail,2,1\nsaw,30,1", {}, 1],
  ["Report\nname,price\nnail,2,\nsaw,30,", {}, 1],
  [`Report\nby Ann\nname;price\nnail;2\n${"saw, big, red;2,5\n".repeat(5)}`, {}, 2],
  ["Report\n\nname,price\nnail,2", { columns: { price: "string" } }, 2],
] as const)("the error for the title of %j says how many lines to skip", (text, options, skipLines) => {
  expect(() => rows(text, options)).toThrow(`skipLines: ${skipLines} `);
  expect(rows(text, { ...options, skipLines, badRecords: "skip" })[0]).toMatchObject({
    name: "nail",
    price: "2",
  });
});

test.each(['a,b,c\n1, "x, y", 2', "a,b\n1,2,3\n4,5,6", "a,b\nx,y,z"])(
  "%j is not said to have a title",
  (text) => {
    expect(() => rows(text)).toThrow(/pass skipLines if/);
  },
);

test.each([
  ["2024-05-01 10:00:00+02", "2024-05-01T08:00:00.000Z"],
  ["2024-05-01 10:00:00.123456-03:30", "2024-05-01T13:30:00.123Z"],
  ["1890-05-01 10:00:00+05:53:28", "1890-05-01T04:06:32.000Z"],
  ["2024-05-01 10:00:00 +0200", "2024-05-01T08:00:00.000Z"],
  ["2024-05-01 10:00:00,5 UTC", "2024-05-01T10:00:00.500Z"],
  ["2024-05-01t24:00z", "2024-05-02T00:00:00.000Z"],
  ["2024/5/1 9:05", "2024-05-01T09:05:00.000Z"],
  ["0004-02-29", "0004-02-29T00:00:00.000Z"],
  ["-000001-12-31T00:00:00.000Z", "-000001-12-31T00:00:00.000Z"],
])("the date %j is %s", (text, iso) => {
  expect(read(csvFormat({ columns: { d: "date" } }), `a;d\n1;${text}`)[0].d.toISOString()).toBe(iso);
});

test.each([
  "2024-13-01",
  "2024-00-10",
  "2024-05-00",
  "2024-05/01",
  "2024-05-01 24:01",
  "2024-05-01 10:60",
  "2024-05-01 10:00+24",
  "2024-05-01 10:00 CEST",
  "+275760-09-14",
])("%j is no date", (text) => {
  expect(() => read(csvFormat({ columns: { d: "date" } }), `a;d\n1;${text}`)).toThrow(/ISO 8601/);
});

test("any date reads back from its ISO text", () => {
  const format = csvFormat({ columns: { d: "date" } });
  fc.assert(
    fc.property(fc.date({ noInvalidDate: true }), (d) => {
      expect(read(format, `d\n${d.toISOString()}`)).toEqual([{ d }]);
    }),
  );
});

test("names that are whole numbers come first, as in any object, and arrays keep the order", () => {
  const text = "name,2024,2023\na,1,2";
  expect(Object.keys(rows(text)[0])).toEqual(["2023", "2024", "name"]);
  expect(rows(text, { header: false })[0]).toEqual(["name", "2024", "2023"]);
});

test("files that were joined end to end lose each byte order mark, and a quoted one stays", () => {
  const text = '\ufeff1,2\n\ufeff3,4\n\ufeff\ufeff"5\n,",6\n\ufeff\n"\ufeff7",\ufeff"8\n';
  expect(rows(text, { header: ["a", "b"] })).toEqual([
    { a: "1", b: "2" },
    { a: "3", b: "4" },
    { a: "5\n,", b: "6" },
    { a: "\ufeff7", b: '\ufeff"8' },
  ]);
});

test("a job's first row is not taken for Excel's sep line", () => {
  expect(rows("sep=,\n1,2", { header: false }, "part-00000")).toEqual([
    ["sep=", ""],
    ["1", "2"],
  ]);
});

test.each([
  ["blank lines", "a\n", "\n", {}],
  ["rows of separators", "a,b\n", ",\n", {}],
  ["comments", "a,b\n", "#\n", { comment: "#" }],
  ["blank lines without a header", "", "\n", { header: false, separator: "," }],
])("a split of a file of %s reads little more than itself", (_, top, line, options) => {
  const bytes = Buffer.from(top + line.repeat(2_000_000));
  const source = inMemory(bytes)();
  let total = 0;
  function counted(into, at) {
    total += into.length;
    return source.read(into, at);
  }
  const open = () => ({ ...source, read: counted });
  const split = { path: "data", start: 1_000_000, length: 1000 };
  expect([...readSplit(csvFormat(options), split, { open, hint: false })].flat()).toEqual([]);
  expect(total).toBeLessThan(200_000);
});

test.each([{}, { separator: "," }, { header: false }])(
  "endless blank lines above the first row are refused with %j",
  (options) => {
    expect(() => read(csvFormat(options), `${"\n".repeat(1_000_002)}a,b`)).toThrow(
      /over 1000000 blank or comment lines/,
    );
  },
);

test("a row or header past the limit on fields is refused", () => {
  const line = (count) => Array.from({ length: count }, (_, i) => `c${i}`).join(",");
  expect(() => read(csvFormat(), line(100_001))).toThrow(/over 100000 columns.*header: false/);
  expect(read(csvFormat({ header: false }), "1,".repeat(999_999))[0]).toHaveLength(1_000_000);
  expect(() => read(csvFormat({ header: false }), "1,".repeat(1_000_000))).toThrow(/over 1000000 fields/);
});

test.each([
  [{ escape: "\\\\" }, /escape must be one character/],
  [{ escape: ":", separator: ":" }, /escape must be/],
  [{ escape: "\\", quote: false }, /only inside quotes/],
  [{ comment: "" }, /comment must be/],
  [{ comment: true }, /comment must be/],
  [{ nullValues: "NA" }, /nullValues must be an array/],
  [{ quotedNulls: "no" }, /quotedNulls must be/],
  [{ blankRows: true }, /blankRows must be "skip" or "keep"/],
])("the options %j are refused at once", (options, message) => {
  expect(() => csvFormat(options as never)).toThrow(message);
});

test("any table in any dialect reads back as it was written, at any split size", () => {
  const unit = fc.constantFrom(
    "a",
    "é",
    "NA",
    "#",
    ",",
    ";",
    "\t",
    '"',
    "'",
    "\\",
    "\n",
    "\r",
    " ",
    "\ufeff",
  );
  const cell = fc.option(fc.string({ unit, maxLength: 5 }), { freq: 4 });
  const dialects = fc.record({
    separator: fc.constantFrom(",", ";", "\t", "|", ", "),
    quote: fc.constantFrom('"', "'"),
    escape: fc.constantFrom(undefined, "\\"),
    comment: fc.constantFrom(undefined, "#"),
    trim: fc.boolean(),
    end: fc.constantFrom("\n", "\r\n", "\r"),
    nullWord: fc.constantFrom("", "NA"),
    hasHeader: fc.boolean(),
    namesSeparator: fc.boolean(),
  });
  const line = fc.record({
    cells: fc.tuple(cell, cell, cell),
    quotesAll: fc.boolean(),
    dropsLastNulls: fc.boolean(),
    mark: fc.constantFrom("", "", "\ufeff"),
    remark: fc.option(fc.string({ unit, maxLength: 5 }).map((text) => text.replace(/[\r\n]/g, ""))),
  });
  const size = fc.integer({ min: 1, max: 40 });
  const width = fc.integer({ min: 1, max: 3 });
  fc.assert(
    fc.property(
      dialects,
      fc.array(line),
      width,
      size,
      size,
      (dialect, lines, width, splitSize, bufferSize) => {
        const { end, nullWord, hasHeader, namesSeparator, ...syntax } = dialect;
        const { separator, quote, escape: mask = quote, comment, trim } = syntax;
        const names = ["x", "y", "z"].slice(0, width);
        const isDetected = !namesSeparator && hasHeader && width > 1;
        function write(value, quotesAll) {
          if (value === null) return nullWord;
          if (!quotesAll && /^[aé][aé\\"'#]*$/.test(value)) return value;
          const inner = [...value]
            .map((each) => (each === quote || each === mask ? mask + each : each))
            .join("");
          return (trim ? "  " : "") + quote + inner + quote;
        }
        const body = lines.map(({ cells, quotesAll, dropsLastNulls, mark, remark }) => {
          const values = cells.slice(0, width);
          while (dropsLastNulls && values.length > 1 && values.at(-1) === null) values.pop();
          const above = comment && remark !== null ? comment + remark + end : "";
          return above + mark + values.map((value) => write(value, quotesAll)).join(separator) + end;
        });
        const format = csvFormat({
          ...syntax,
          separator: isDetected && separator !== ", " ? undefined : separator,
          header: hasHeader || names,
          columns: Object.fromEntries(names.map((name) => [name, "string?"])),
          nullValues: ["NA"],
          quotedNulls: false,
          blankRows: "keep",
        });
        const text = (hasHeader ? names.join(separator) + end : "") + body.join("");
        const expected = lines.map(({ cells }) =>
          Object.fromEntries(names.map((name, i) => [name, trim ? (cells[i]?.trim() ?? null) : cells[i]])),
        );
        expect(read(format, text, { splitSize, bufferSize })).toEqual(expected);
      },
    ),
    { numRuns: 400 },
  );
});
