// Feeds each reader damaged files. It may give records or an `InputError`, the same at any split size, and nothing else.
// `FUZZ_SECONDS=600` makes it a long run.
import { createContext, Script } from "node:vm";
import { gzipSync } from "node:zlib";
import fc from "fast-check";
import { expect, test } from "vitest";
import { csvFormat, InputError, jsonLinesFormat, offsetTextFormat } from "../src/index.js";
import { read } from "./support.js";

const seconds = Number(process.env.FUZZ_SECONDS ?? 0);
/** Far above what any of these files takes in linear time. */
const HANG_MS = 20_000;

const maybe = (...values) => fc.constantFrom(undefined, undefined, ...values);
const decoding = {
  encoding: fc.oneof(
    { weight: 4, arbitrary: fc.constant(undefined) },
    maybe("latin1", "utf-16", "shift_jis", "gb18030"),
  ),
  invalidBytes: maybe("replace", "replace"),
};
const delimiter = maybe("||", "\n\n", "é", "\0");
const badRecords = maybe("skip", "skip");
const type = fc.constantFrom("string?", "number", "number?", "bigint?", "boolean?", "date?");
const COMMON = [
  "\n",
  "\n",
  "\n",
  "\r\n",
  "\r",
  " ",
  "\t",
  "a",
  "b",
  "1",
  "é",
  "😀",
  "\ufeff",
  "\0",
  "|",
  "\u2028",
];

const READERS = {
  text: {
    create: offsetTextFormat,
    options: fc.record({ ...decoding, delimiter }),
    starts: [""],
    tokens: COMMON,
  },
  json: {
    create: jsonLinesFormat,
    options: fc.record({
      ...decoding,
      delimiter,
      badRecords,
      arrayRecords: maybe(true),
      bigIntegers: maybe("bigint", "string", "round"),
    }),
    starts: ["", '{"a":1}\n', '{"id":12345678901234567890,"s":"x\\"y"}\n[1,2]\n'],
    tokens: [
      ...COMMON,
      ...'{}[]":,\\-.e0',
      '"a":',
      '"__proto__":',
      "null",
      "\\u",
      "98765432109876543211",
      '{"a":1}\n',
    ],
  },
  csv: {
    create: csvFormat,
    options: fc
      .record({
        ...decoding,
        badRecords,
        header: maybe(false, ["a", "b"]),
        separator: maybe(",", ";", " ", ", "),
        quote: maybe("'", false),
        escape: maybe("\\"),
        comment: maybe("#"),
        trim: maybe(true),
        skipLines: maybe(1),
        decimal: maybe(","),
        nullValues: maybe(["NA"]),
        quotedNulls: maybe(false),
        blankRows: maybe("keep"),
        columns: fc.option(fc.record({ a: type, b: type }), { nil: undefined, freq: 2 }),
      })
      .filter(
        ({ header, columns, quote, escape: mask }) =>
          !(header === false && columns) && !(quote === false && mask),
      ),
    starts: ["", "a,b\n", "a,b\n1,2\n", 'a;b\r\n"1\n";2\r\n', "sep=;\n"],
    tokens: [
      ...COMMON,
      ...',,,;"""\'\\#.-e0',
      '""',
      ',"',
      '",',
      "1,2\n",
      "NA",
      "2024-02-29",
      " 10:00",
      "+02",
    ],
  },
};

/** Tokens and stray bytes. Now and then a few of them are repeated, to bring out time or memory that is not linear. */
function files({ starts, tokens }, maxRepeats: number) {
  const token = fc.constantFrom(...tokens).map((text: string) => Buffer.from(text));
  const run = fc
    .tuple(
      fc.array(token, { minLength: 1, maxLength: 4 }),
      fc.oneof({ weight: 15, arbitrary: fc.integer({ min: 2, max: 30 }) }, fc.constant(maxRepeats)),
    )
    .map(([parts, times]) => Buffer.alloc(times * Buffer.concat(parts).length, Buffer.concat(parts)));
  const piece = fc.oneof(
    { weight: 300, arbitrary: token },
    { weight: 2, arbitrary: fc.uint8Array({ maxLength: 4 }) },
    { weight: 3, arbitrary: run },
  );
  return fc
    .tuple(fc.constantFrom(...starts), fc.array(piece, { maxLength: 40, size: "max" }))
    .map(([start, pieces]) => Buffer.concat([Buffer.from(start), ...pieces]));
}

const watched = createContext();
const call = new Script("run()");

/** The records and the places of skipped ones, or `undefined` for a refusal. */
function outcome(format, bytes: Buffer, options) {
  // Of a large file they are only counted: they would fill the heap, and deep ones overflow the stack of a comparison.
  const isSmall = bytes.length < 2000;
  const seen = { records: [], skipped: [], count: 0, skips: 0 };
  function* consume(input) {
    for (const batch of format.read(input)) {
      seen.count += batch.length;
      if (isSmall) seen.records.push(...batch);
      yield [];
    }
  }
  function onSkip({ offset }) {
    seen.skips++;
    if (isSmall) seen.skipped.push(offset);
  }
  const stored = options.path ? gzipSync(bytes) : bytes;
  watched.run = () => read({ ...format, read: consume }, stored, { ...options, onSkip, onWarning() {} });
  try {
    call.runInContext(watched, { timeout: HANG_MS });
    return seen;
  } catch (error) {
    if (error instanceof InputError) return undefined;
    throw error;
  }
}

test.each(Object.entries(READERS))(
  "the %s reader gives records or a clear error for any bytes",
  { timeout: 1000 * seconds + 120_000 },
  (name, reader) => {
    const layout = fc.record({
      splits: fc.integer({ min: 2, max: 12 }),
      buffers: fc.integer({ min: 1, max: 50 }),
      isGzipped: fc.constantFrom(false, false, false, true),
    });
    const counts = { read: 0, refused: 0 };
    fc.assert(
      fc.property(
        files(reader, seconds ? 100_000 : 500),
        reader.options,
        layout,
        (bytes, options, layout) => {
          const format = reader.create(options);
          const whole = outcome(format, bytes, {});
          const cut = (parts) => Math.ceil((bytes.length + 1) / parts);
          const pieces = { splitSize: cut(layout.splits), bufferSize: cut(layout.buffers) };
          expect(
            outcome(format, bytes, { ...pieces, path: layout.isGzipped ? "data.gz" : undefined }),
          ).toEqual(whole);
          counts[whole ? "read" : "refused"]++;
        },
      ),
      seconds
        ? { numRuns: Number.MAX_SAFE_INTEGER, interruptAfterTimeLimit: 1000 * seconds, endOnFailure: true }
        : { numRuns: 200 },
    );
    if (seconds) console.log(name, counts);
    expect(Math.min(counts.read, counts.refused)).toBeGreaterThan(5);
  },
);
