import { expect, test } from "vitest";
import { type FileSystem, listFiles, localFileSystem } from "../src/index.js";
import { listed } from "./listing-support.js";
import { folder } from "./support.js";

const tree = (...names: string[]) => folder(Object.fromEntries(names.map((name) => [name, "text"])));

test.each([
  ["t", true],
  ["t/*", false],
  ["t/*/part-*", false],
  ["t/**", false],
])("%s reads a partition whose name starts with _", async (path, recursive) => {
  const dir = tree("t/_day=1/part-0", "t/_temporary/part-0", "t/.x=y/part-0", "t/_SUCCESS");
  expect(await listed(dir, path, recursive)).toEqual({ files: ["t/_day=1/part-0"], warnings: [] });
});

test("such a name is a subdirectory or a file like any other", async () => {
  const dir = tree("t/_day=1/part-0", "u/_day=2");
  await expect(listed(dir, "t")).rejects.toThrow(/_day=1 is a subdirectory/);
  expect((await listed(dir, "u")).files).toEqual(["u/_day=2"]);
});

test("a folder of only hidden entries warns, unless it is an empty result", async () => {
  const dir = tree("t/_SUCCESS", "t/_data.txt", "out/_SUCCESS", "out/._SUCCESS.crc");
  expect(await listed(dir, "t")).toEqual({
    files: [],
    warnings: [expect.stringMatching(/^@\/t holds only hidden entries, such as _data\.txt,.*rename it\.$/)],
  });
  expect(await listed(dir, "out")).toEqual({ files: [], warnings: [] });
  expect(await localFileSystem.list(`${dir}/t`)).toEqual([]);
});

test.each([
  ["t", true],
  ["t/*", false],
  ["t/*/*", false],
  ["t/**/*", false],
])("%s gives one warning for many such folders", async (path, recursive) => {
  const dir = tree("t/a/_temporary/0", "t/b/.x", "t/c/_y", "t/d/z", "t/d/_z");
  expect(await listed(dir, path, recursive)).toEqual({
    files: ["t/d/z"],
    warnings: [expect.stringMatching(/^@\/t\/a holds only .* _temporary,.* 2 other paths\.$/)],
  });
});

test("another file system's wildcards do not pass through hidden folders", async () => {
  const paths = ["_day=1", "_temporary", ".x=y"].map((name) => `store://h/_t/${name}/part-0`);
  const store: FileSystem = {
    stat: async () => undefined,
    list: async () => [],
    glob: async () => paths.map((path) => ({ path, length: 1, blockSize: 9, isDirectory: false })),
  };
  const find = async (glob: string) =>
    (await listFiles(glob, { fileSystem: () => store })).map(({ path }) => path);
  expect(await find("store://h/_t/*/part-*")).toEqual([paths[0]]);
  expect(await find("store://h/_t/{*,_temporary}/part-*")).toEqual([paths[0], paths[1]]);
});

test("alternatives that overlap give each file once", async () => {
  const dir = tree("t/a", "t/s/b");
  expect(await listed(dir, "**/*/**")).toEqual({ files: ["t/a", "t/s/b"], warnings: [] });
  expect(await listed(dir, "{t,t/s,t/a,t/*/b}", true)).toEqual({ files: ["t/a", "t/s/b"], warnings: [] });
});

test("after a wildcard, a name that looks like a pattern is matched with the others", async () => {
  const dir = tree("t/[1]", "t/1", "t/r [2024-01]");
  expect((await listed(dir, "*/[1]")).files).toEqual(["t/1", "t/[1]"]);
  expect((await listed(dir, "*/r [2024-01]")).files).toEqual(["t/r [2024-01]"]);
});

// Windows allows no star in a name.
test.skipIf(process.platform === "win32")("a name with a star hides no file in silence", async () => {
  const dir = tree("t/*.txt", "t/a.txt", "u/*/b", "u/v/c");
  expect(await listed(dir, "t/**/*.txt")).toEqual({ files: ["t/*.txt", "t/a.txt"], warnings: [] });
  expect(await listed(dir, "t/*.txt")).toEqual({
    files: ["t/*.txt"],
    warnings: [expect.stringMatching(/^@\/t\/\*\.txt exists, .* would match a\.txt/)],
  });
  expect((await listed(dir, "u/*/?")).warnings).toEqual([expect.stringContaining("would match v")]);
});
