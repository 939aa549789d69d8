import { mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { InputError, type SparkContext, UsageError } from "@rdd-ts/core";
import { expect, test } from "vitest";
import { testContext, testFolder, upTo } from "../support/context.js";

/** A new, empty folder: its path for the program, and the test's own way into it. */
export interface LawFolder {
  path: string;
  write(name: string, content: string | Uint8Array): Promise<void>;
  read(name: string): Promise<string>;
  /** What it holds, or what a folder in it does, in order. */
  names(below?: string): Promise<string[]>;
}

/** The folder `local` of this machine, which the program knows as `path`. */
export function onDisk(local: string, path = local): LawFolder {
  return {
    path,
    async write(name, content) {
      mkdirSync(dirname(join(local, name)), { recursive: true });
      writeFileSync(join(local, name), content);
    },
    read: async (name) => readFileSync(join(local, name), "utf8"),
    // Hadoop's local file system keeps a checksum beside each file.
    names: async (below = "") =>
      readdirSync(join(local, below))
        .filter((name) => !name.endsWith(".crc"))
        .sort(),
  };
}

const GLOBBED = [
  ...["a/x", "a/.x.tmp", "a/_SUCCESS", "a/deep/y", "a-b/x", "B/x", "_k=1/p", "top"].map(
    (name) => `out/${name}`,
  ),
  ...["_temporary/0/x", "_temporary/x", ".rdd-ts-output-1/new/x"].map((name) => `out/${name}`),
  ...["[1]/x", "1/x", "{a,b}", "a+(b)", "é 🙂", "[z-a]/x", "s*/x", "st/x"].map((name) => `odd/${name}`),
];

const GLOBS = [
  ...[
    "*",
    "*/*",
    "*/*/*",
    "*/x",
    "**",
    "**/x",
    "?/[w-y]",
    "[^a]/*",
    "[!a]*/?",
    "_*/*",
    "*/.*",
    "*/_SUCCESS",
  ].map((glob) => `out/${glob}`),
  ...["_temporary/*", "{_temporary,a}/x", "{a/deep,*}/{x,y}", "{a,{B,a}}/x", "{top,*/*/*}"].map(
    (glob) => `out/${glob}`,
  ),
  ...["[1]/*", "\\[1]/x", "\\{a,b\\}", "a+(*)", "? ?", "[z-a]/*", "[y-b]", "s*/?"].map(
    (glob) => `odd/${glob}`,
  ),
];

const REFUSAL = /no file matches|is a subdirectory|not a valid pattern/;

/** What holds on every file system. */
export function fileSystemLaws(shared: { sc: SparkContext }, folder: (name: string) => Promise<LawFolder>) {
  test("splits are the local engine's", async () => {
    const [{ path, write }, local] = [await folder("splits"), onDisk(testFolder())];
    for (const name of ["b.txt", "a.txt", "_hidden.txt", "other.log"]) {
      const text = upTo(20_000)
        .map((n) => `${name} é ${n}`)
        .join("\r\n");
      await Promise.all([write(name, text), local.write(name, text)]);
    }
    const read = (sc, base) => sc.hadoopFile(`${base}/*.txt`, 5).glom().collect();
    expect(await read(shared.sc, path)).toEqual(await read(testContext(), local.path));
    await expect(shared.sc.textFile(`${path}/missing`).count()).rejects.toThrow(/does not exist/);
  });

  test("what is saved reads back", async () => {
    const { sc } = shared;
    const { path, names } = await folder("formats");
    const rows = upTo(3000).map((n) => ({ id: `${n}`, text: "a,\n".repeat(n % 500) }));
    const rdd = sc.parallelize(rows, 2);
    await Promise.all([
      rdd.saveAsJsonFile(`${path}/json`, { compression: "gzip" }),
      rdd.saveAsCsvFile(`${path}/csv`),
      rdd.saveAsObjectFile(`${path}/object`),
    ]);
    expect(await names()).toEqual(["csv", "json", "object"]);
    expect(await names("json")).toEqual(["_SUCCESS", "part-00000.gz", "part-00001.gz"]);
    expect(await sc.jsonFile(`${path}/json`).collect()).toEqual(rows);
    expect(await sc.csvFile(`${path}/csv`, 4).collect()).toEqual(rows);
    expect(await sc.objectFile(`${path}/object`, 4).collect()).toEqual(rows);
  });

  test("a directory is replaced whole or not at all", async () => {
    const { sc } = shared;
    const { path, names, read } = await folder("atomic");
    const [out, overwrite] = [`${path}/out`, { overwrite: true }];
    await sc.range(0, 3, 1, 3).saveAsTextFile(out);
    await expect(sc.range(1).saveAsTextFile(out)).rejects.toThrow(/already exists/);
    await expect(sc.textFile(out).saveAsTextFile(out, overwrite)).rejects.toThrow(/the job reads/);
    const failing = sc.range(0, 2, 1, 2).map((n) => n || JSON.parse("{"));
    await expect(failing.saveAsTextFile(out, overwrite)).rejects.toThrow(/SyntaxError/);
    expect(await sc.wholeTextFiles(out).values().collect()).toEqual(["0\n", "1\n", "2\n"]);
    await sc.range(7, 8, 1, 1).saveAsTextFile(out, overwrite);
    expect([await names(), await names("out")]).toEqual([["out"], ["_SUCCESS", "part-00000"]]);
    expect(await read("out/part-00000")).toBe("7\n");
  });

  test("a directory gives its visible files in order, and its subdirectories only if asked", async () => {
    const { sc } = shared;
    const { path, write } = await folder("listing");
    for (const name of ["b#1", "a 1", "c/d", "_SUCCESS", ".hidden"]) await write(name, name);
    expect(await sc.textFile(path, { recursive: true }).collect()).toEqual(["a 1", "b#1", "c/d"]);
    expect(await sc.textFile(`${path}/b#1`).collect()).toEqual(["b#1"]);
    await expect(sc.textFile(path).count()).rejects.toThrow(InputError);
  });

  test("a glob gives the files that it gives locally, in the same order", async () => {
    const [{ path, write }, local] = [await folder("globs"), onDisk(testFolder())];
    const names = GLOBBED.filter((name) => process.platform !== "win32" || !name.includes("*"));
    await Promise.all(names.flatMap((name) => [write(name, name), local.write(name, name)]));
    const { sc } = shared;
    const matched = (base: string, glob: string, recursive: boolean) =>
      sc.wholeTextFiles(`${base}/${glob}`, { recursive, minPartitions: 1 }).values();
    const found = async (base: string) => {
      const outcomes = GLOBS.flatMap((glob) =>
        [false, true].map(async (recursive) => {
          const rdd = matched(base, glob, recursive);
          const error = await rdd.getNumPartitions().then(
            () => undefined,
            ({ message }) => message.match(REFUSAL)?.[0] ?? message,
          );
          return { title: `${glob} ${recursive}`, error, rdd };
        }),
      );
      const listed = await Promise.all(outcomes);
      // One task reads them all.
      const tagged = listed.flatMap(({ title, error, rdd }) =>
        error ? [] : [rdd.map((name) => [title, name])],
      );
      const read = await sc.union(tagged).coalesce(1).collect();
      const namesOf = (title: string) => read.filter(([each]) => each === title).map(([, name]) => name);
      return Object.fromEntries(listed.map(({ title, error }) => [title, error ?? namesOf(title)]));
    };
    const files = await found(path);
    expect(files["out/*/* true"]).toEqual(
      ["out/_k=1/p", "out/B/x", "out/a/deep/y", "out/a/x", "out/a-b/x"].sort(),
    );
    expect(files).toEqual(await found(local.path));
  });

  test.each([
    ["longer", "one\ntwo\nthree\n"],
    ["shorter", "a\n"],
    ["as long", "c\nd\n"],
  ])("a file that is rewritten, %s, is an error that says so", async (name, content) => {
    const { path, write } = await folder(`rewritten ${name}`);
    await write("a", "a\nb\n");
    const rdds = [shared.sc.textFile(path), shared.sc.csvFile(path), shared.sc.wholeTextFiles(path)];
    for (const rdd of rdds) await rdd.count();
    await write("a", content);
    for (const rdd of rdds) {
      const error = await rdd.collect().catch((thrown) => thrown);
      expect(error.cause).toBeInstanceOf(InputError);
      expect(error.message).toMatch(/a changed after it was listed.*make the RDD again/);
    }
    expect(await shared.sc.wholeTextFiles(path).values().collect()).toEqual([content]);
  });

  test("bytes come back as they are, past the size of one read", async () => {
    const { path, write } = await folder("bytes");
    const bytes = Buffer.from(Uint32Array.from(upTo(700_000)).buffer);
    await write("data", bytes);
    const [read] = await shared.sc.binaryFiles(path).values().collect();
    expect(bytes.equals(read)).toBe(true);
  });

  test("a save makes the directories above it, and touches no neighbour", async () => {
    const { path, names, read } = await folder("names");
    await shared.sc.range(0, 1, 1, 1).saveAsTextFile(`${path}/a/b/out`);
    await shared.sc.textFile(`${path}/a/b/out`, 1).saveAsTextFile(`${path}/a/b/ou`);
    await shared.sc.textFile(`${path}/a/b/out`, 1).saveAsTextFile(`${path}/a/b/ou`, { overwrite: true });
    await shared.sc.range(1, 2, 1, 1).saveAsTextFile(`${path}/a/b/out#2`, { overwrite: true });
    const parts = (await names("a/b")).map(async (name) => [name, await read(`a/b/${name}/part-00000`)]);
    expect(Object.fromEntries(await Promise.all(parts))).toEqual({ ou: "0\n", out: "0\n", "out#2": "1\n" });
  });

  test.each([
    [false, false, /already exists/],
    [true, false, /another save or program changed it/],
    [true, true, /another save or program changed it/],
  ])(
    "of two racing saves (overwrite: %s, exists: %s), one wins whole and the other is told why",
    async (overwrite, exists, why) => {
      const { sc } = shared;
      const { path, names } = await folder(`race ${overwrite} ${exists}`);
      const out = `${path}/out`;
      if (exists) await sc.range(0, 3, 1, 3).saveAsTextFile(out);
      const outcomes = await Promise.allSettled(
        [1, 2].map((n) => sc.parallelize([n, n], 2).saveAsTextFile(out, { overwrite })),
      );
      const winner = outcomes.findIndex(({ status }) => status === "fulfilled") + 1;
      expect(outcomes[2 - winner].reason).toBeInstanceOf(UsageError);
      expect(outcomes[2 - winner].reason.message).toMatch(why);
      expect(await sc.textFile(out).collect()).toEqual([`${winner}`, `${winner}`]);
      expect(await names()).toEqual(["out"]);
    },
  );
}
