import { realpathSync } from "node:fs";
import { basename, relative } from "node:path";
import { pathToFileURL } from "node:url";
import { describe, expect, test } from "vitest";
import { listFiles } from "../src/index.js";
import { folder } from "./support.js";

const { raw } = String;
const NAMES = ["logs/1.txt", "logs/2.TXT", "logs/a/3.gz", "logs/b/c/4.gz", "x/5", "y/6", "[1]/{7,}"];
const makeTree = () => realpathSync.native(folder(Object.fromEntries(NAMES.map((name) => [name, "text"]))));
const listed = async (paths: string) => (await listFiles(paths)).map(({ path }) => basename(path)).join(" ");

describe.skipIf(process.platform !== "win32")("on Windows", () => {
  test.each([
    [raw`@\logs\*.txt`, "1.txt 2.TXT"],
    [raw`@\LOGS\*.TXT`, "1.txt 2.TXT"],
    [raw`@\logs\**\*.gz`, "3.gz 4.gz"],
    [raw`@\logs\**`, "1.txt 2.TXT 3.gz 4.gz"],
    [raw`@\logs\{a,b\c}\*`, "3.gz 4.gz"],
    ["@\\y\\,@\\x\\", "6 5"],
    [raw`@\[[]1]\[{]7[,][}]`, "{7,}"],
    [raw`\\?\@\logs\?.txt`, "1.txt 2.TXT"],
  ])("%s lists %s", async (paths, expected) => {
    expect(await listed(paths.replaceAll("@", makeTree()))).toBe(expected);
  });

  test.each<[string, (dir: string) => string]>([
    ["with forward slashes", (dir) => `${dir.replaceAll("\\", "/")}/logs/*.txt`],
    ["as a URL", (dir) => `${pathToFileURL(dir)}/logs/?.txt`],
  ])("a glob may be written %s", async (_, spell) => {
    expect(await listed(spell(makeTree()))).toBe("1.txt 2.TXT");
  });

  test("a glob may start at the working directory, or at the root of its drive", async ({ skip }) => {
    const dir = makeTree();
    const drive = dir.slice(0, 2);
    skip(!process.cwd().startsWith(drive), "the temporary folder is on another drive");
    for (const start of [relative(".", dir), drive + relative(".", dir), dir.slice(2)])
      expect(await listed(`${start}\\logs\\*.txt`)).toBe("1.txt 2.TXT");
  });

  test("a missing path is not taken for a glob", async () => {
    await expect(listFiles(`${makeTree()}\\nope`)).rejects.toThrow(/does not exist/);
  });
});
