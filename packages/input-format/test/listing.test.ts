import { execFileSync } from "node:child_process";
import { symlinkSync } from "node:fs";
import { join, relative, sep } from "node:path";
import { pathToFileURL } from "node:url";
import { expect, test } from "vitest";
import { type FileSystem, listFiles } from "../src/index.js";
import { folder } from "./support.js";

const tree = ["d/b.txt", "d/a.txt", "d/c.GZ", "d/_SUCCESS", "d/.crc", "d/_tmp/x.txt", "e/f/g.txt", "e/h.txt"];
const odd = ["o/x,y", "o/[1]/a (2).txt", "o/1/z.txt"];
const makeTree = () => folder(Object.fromEntries([...tree, ...odd].map((name) => [name, "text"])));

test.each([
  ["@/d", "d/a.txt d/b.txt d/c.GZ"],
  ["@/d/b.txt,@/d/a.txt,@/d/b.txt", "d/b.txt d/a.txt d/b.txt"],
  ["@/d/{b,a}.txt,@/e/h.txt", "d/a.txt d/b.txt e/h.txt"],
  ["@/{e/{f/g,h},d/a}.txt", "d/a.txt e/f/g.txt e/h.txt"],
  ["@/*/?.t*t", "d/a.txt d/b.txt e/h.txt"],
  ["@/d/[^a].*", "d/b.txt d/c.GZ"],
  ["@/d*", "d/a.txt d/b.txt d/c.GZ"],
  ["@/{d,e}/**/*.txt", "d/a.txt d/b.txt e/f/g.txt e/h.txt"],
  ["@/e/**", "e/f/g.txt e/h.txt"],
  ["@/d/_SUCCESS", "d/_SUCCESS"],
  ["@/o/x,y", "o/x,y"],
  ["@/o/[1]", "o/[1]/a (2).txt"],
  ["@/o/[1]/* (2).txt", "o/[1]/a (2).txt"],
])("%s lists %s", async (paths, expected) => {
  const dir = makeTree();
  const files = await listFiles(paths.replaceAll("@", dir));
  expect(files.map((file) => relative(dir, file.path).replaceAll(sep, "/")).join(" ")).toBe(expected);
});

test("relative paths and file URLs give absolute paths, sizes and whether to split", async () => {
  const dir = makeTree();
  expect(
    await listFiles([relative(".", join(dir, "d/a.t*")), pathToFileURL(join(dir, "d/c.GZ")).href]),
  ).toEqual([
    { path: join(dir, "d/a.txt"), length: 4, blockSize: 32 * 2 ** 20, splittable: true },
    { path: join(dir, "d/c.GZ"), length: 4, blockSize: 32 * 2 ** 20, splittable: false },
  ]);
  expect(await listFiles(join(dir, "e"), { recursive: true, blockSize: 7 })).toMatchObject([
    { path: join(dir, "e/f/g.txt"), blockSize: 7 },
    { path: join(dir, "e/h.txt"), blockSize: 7 },
  ]);
});

test.each([
  ["@/nope", /does not exist: .*nope$/],
  ["@/d/*.csv", /no file matches .*\*\.csv/],
  ["@/e", /f is a subdirectory; pass recursive/],
  ["@/d,", /none of them empty/],
  ["store://bucket/a", /no file system for store:/],
])("%s is a clear error", async (paths, message) => {
  await expect(listFiles(paths.replaceAll("@", makeTree()))).rejects.toThrow(message);
});

// Windows keeps no pipes in folders, and makes symbolic links only for administrators.
const onPosix = test.skipIf(process.platform === "win32");

onPosix.each([
  ["@/pipe", /pipe is a pipe, socket or device/],
  ["@/link", /link is a symbolic link to nothing/],
  ["@/l*", /link is a symbolic link to nothing/],
])("%s is a clear error", async (paths, message) => {
  const dir = makeTree();
  execFileSync("mkfifo", [join(dir, "pipe")]);
  symlinkSync("nowhere", join(dir, "link"));
  await expect(listFiles(paths.replaceAll("@", dir))).rejects.toThrow(message);
});

test("array items are not split at commas", async () => {
  const dir = makeTree();
  await expect(listFiles([`${dir}/d/a.txt,${dir}/d/b.txt`])).rejects.toThrow(/does not exist/);
});

onPosix("a link that loops ends a recursive listing", async () => {
  const dir = makeTree();
  symlinkSync("..", join(dir, "e/f/up"));
  await expect(listFiles(join(dir, "e"), { recursive: true })).rejects.toThrow(/form a loop/);
});

test("another file system's entries follow the same rules", async () => {
  const entry = (path, isDirectory = false) => ({ path, length: 1, blockSize: 9, isDirectory });
  const store: FileSystem = {
    stat: async (path) => entry(path, true),
    list: async (dir) => ["b", "_SUCCESS", "a"].map((name) => entry(`${dir}/${name}`)),
    glob: async () => [],
  };
  const files = await listFiles("store://d", { fileSystem: () => store });
  expect(files.map((file) => file.path)).toEqual(["store://d/a", "store://d/b"]);
});
