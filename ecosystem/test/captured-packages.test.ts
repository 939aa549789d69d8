// Values that real packages build at module level, used in tasks and compared with the driver's own answer.
import { execFile } from "node:child_process";
import { mkdtempSync, readFileSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { promisify } from "node:util";
import { perExecutor, SparkContext } from "@rdd-ts/core";
import pLimit from "p-limit";
import pino from "pino";
import { Temporal } from "temporal-polyfill";
import ts from "typescript";
import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { z } from "zod";
import { removeTestFolder } from "../../test/support/platform.js";

const require = createRequire(import.meta.url);
const CASES = Object.keys(require("./fixtures/captures/cases.cjs"));

/** The cause of each refusal. Every other case works as it is. */
const REFUSED: Record<string, string> = {
  "zod/v3": "uses the `this` of the code around it",
  joi: "uses the `this` of the code around it",
  yup: "uses the `this` of the code around it",
  "temporal-polyfill zoned": "is a DateTimeFormat",
  "lodash throttle": "keeps state from one call to the next",
  "lodash/fp": "keeps state from one call to the next",
  "mathjs create": "its package's variable",
  "nanoid customAlphabet": "keeps state from one call to the next",
  "csv-parse stream": "is a Parser",
  tiktoken: "has state in WebAssembly memory",
  "js-tiktoken": "is a TextDecoder",
  pg: "Pool",
  pino: "is an EventEmitter",
  "p-limit": "has the private member",
  "lru-cache": "is an LRUCache",
};

describe("a package's value at module level", () => {
  const PROGRAMS = ["main.mjs", "main.cjs"];
  let outcomes: Record<string, string>[];
  beforeAll(async () => {
    const run = (name: string) =>
      promisify(execFile)(process.execPath, [join(import.meta.dirname, "fixtures/captures", name)]);
    outcomes = (await Promise.all(PROGRAMS.map(run))).map(({ stdout }) => JSON.parse(stdout));
  });

  describe.each(PROGRAMS)("in %s", (program) => {
    const outcomeOf = (name: string) => outcomes[PROGRAMS.indexOf(program)][name];

    test.each(CASES.filter((name) => !REFUSED[name]))("works: %s", (name) => {
      expect(outcomeOf(name)).toBe("works");
    });

    test.each(Object.entries(REFUSED))("is refused, and works in perExecutor: %s", (name, cause) => {
      expect(outcomeOf(name)).toMatch(/^cannot send .*`const captured = perExecutor\(\(\) => …\)`/);
      expect(outcomeOf(name)).toContain(cause);
    });
  });
});

describe("under vitest", () => {
  const sc = new SparkContext({
    master: "local[1]",
    serializers: [
      {
        class: Temporal.ZonedDateTime,
        encode: String,
        decode: (text: string) => Temporal.ZonedDateTime.from(text),
      },
    ],
  });
  const folder = mkdtempSync(join(tmpdir(), "captures-"));
  afterAll(async () => {
    await sc.stop();
    removeTestFolder(folder);
  });

  test("a schema works in a function, a broadcast and a class", async () => {
    const Row = z.object({ n: z.coerce.number().min(2) });
    const shared = sc.broadcast(Row);
    class Checker {
      accepts(row: unknown) {
        return Row.safeParse(row).success;
      }
    }
    const checks = sc
      .parallelize([{ n: "1" }, { n: "2" }], 2)
      .map((row) => [
        Row.safeParse(row).success,
        shared.value.safeParse(row).success,
        new Checker().accepts(row),
      ]);
    expect(await checks.collect()).toEqual([
      [false, false, false],
      [true, true, true],
    ]);
  });

  test("an instance keeps the #private members that TypeScript has moved into weak maps", async () => {
    const source = `export class Vault { static #made = 0; #code; #check(code) { return code === this.#code; }
      constructor(code) { this.#code = code; Vault.#made++; } opens(code) { return this.#check(code); } }`;
    const compilerOptions = { target: ts.ScriptTarget.ES2020, module: ts.ModuleKind.CommonJS };
    writeFileSync(join(folder, "vault.cjs"), ts.transpile(source, compilerOptions));
    const vault = new (require(join(folder, "vault.cjs")).Vault)(1);
    expect(
      await sc
        .range(3)
        .filter((code) => vault.opens(code))
        .collect(),
    ).toEqual([1]);
  });

  test("a serializer takes the place of a value's entry in its package's weak map", async () => {
    const time = Temporal.ZonedDateTime.from("2024-03-10T01:30[America/New_York]");
    expect(
      await sc
        .range(1)
        .map(() => time.add({ hours: 1 }).hour)
        .collect(),
    ).toEqual([3]);
  });

  test("a logger in perExecutor loses no line", async () => {
    const file = join(folder, "log.jsonl");
    // By default pino writes in the background, and may not have finished when the action has.
    const log = perExecutor(() => pino(pino.destination({ dest: file, sync: true })));
    await sc.range(0, 50, 1, 5).foreach((n) => log.value.info({ n }));
    expect(readFileSync(file, "utf8").trim().split("\n")).toHaveLength(50);
  });

  test("a limiter in perExecutor holds", async () => {
    const limit = perExecutor(() => pLimit(2));
    const active = sc.range(0, 40, 1, 4).mapAsync(() =>
      limit.value(async () => {
        await new Promise(setImmediate);
        return limit.value.activeCount;
      }),
    );
    expect(await active.max()).toBe(2);
  });
});
