import { execFileSync } from "node:child_process";
import { mkdirSync, symlinkSync } from "node:fs";
import { dirname, join } from "node:path";
import { describe, expect, test } from "vitest";
import { listFiles } from "../src/index.js";
import { listed } from "./listing-support.js";
import { folder } from "./support.js";

function tree(files: string[], links: Record<string, string>) {
  const dir = folder(Object.fromEntries(files.map((name) => [name, "text"])));
  for (const [name, target] of Object.entries(links)) {
    mkdirSync(dirname(join(dir, name)), { recursive: true });
    symlinkSync(join(dir, target), join(dir, name));
  }
  return dir;
}

/** Folders that each have two links to the next, and so 2 ** depth ways to the last. */
function diamonds(depth: number) {
  const links = Array.from({ length: depth }, (_, i) =>
    ["a", "b"].map((name) => [`d${i}/${name}`, `d${i + 1}`]),
  );
  return tree([`d${depth}/1.txt`], { g: "d0", ...Object.fromEntries(links.flat()) });
}

// Windows makes symbolic links only for administrators.
describe.skipIf(process.platform === "win32")("symbolic links", () => {
  describe.each([
    ["g", true],
    ["g/**/*.txt", false],
    ["g/**", false],
  ])("under %s", (path, recursive) => {
    const list = (dir: string) => listed(dir, path, recursive);

    test("a linked folder is read to any depth", async () => {
      const dir = tree(["g/1.txt", "x/sub/2.txt"], { "g/y": "x" });
      expect(await list(dir)).toEqual({ files: ["g/1.txt", "g/y/sub/2.txt"], warnings: [] });
    });

    test("a folder with several names is read once, under its own", async () => {
      const dir = tree(["g/v/2/1.txt"], { "g/current": "g/v/2", "g/latest": "g/v/2" });
      expect(await list(dir)).toEqual({
        files: ["g/v/2/1.txt"],
        warnings: [expect.stringMatching(/^@\/g\/current is another name for @\/g\/v\/2,.* 1 other path\.$/)],
      });
    });

    test("a file with two names is read under both, with a warning", async () => {
      expect(await list(tree(["g/1.txt"], { "g/2.txt": "g/1.txt" }))).toEqual({
        files: ["g/1.txt", "g/2.txt"],
        warnings: [expect.stringMatching(/^@\/g\/2\.txt is the same file as @\/g\/1\.txt/)],
      });
    });

    test.each([
      [{ "g/s/up": "g", "g/s/up2": "g" }, "g/s/up"],
      [{ "g/self": "g" }, "g/self"],
      [{ "g/top": "." }, "g/top"],
      [{ "g/out": "x", "x/back": "g" }, "g/out/back"],
    ])("the loop %j ends, and %s is named", async (links, link) => {
      const dir = tree(["g/1.txt"], links);
      if (recursive) await expect(list(dir)).rejects.toThrow(`cannot read ${dir}/${link}: it leads back to`);
      else
        expect(await list(dir)).toEqual({
          files: ["g/1.txt"],
          warnings: [expect.stringContaining(`@/${link} leads back`)],
        });
    });

    test("folders that link to each other are each read once", async () => {
      const dir = tree(["g/a/1.txt", "g/b/2.txt"], { "g/a/b": "g/b", "g/b/a": "g/a" });
      expect((await list(dir)).files).toEqual(["g/a/1.txt", "g/b/2.txt"]);
    });

    test("a billion ways to one file give it once", async () => {
      expect((await list(diamonds(30))).files).toEqual([`g/${"a/".repeat(30)}1.txt`]);
    });

    test("more links in a row than the system follows are an error", async () => {
      await expect(list(diamonds(50))).rejects.toThrow(/g(\/a)+: its symbolic links .* are too many/);
    });
  });

  test.each(["g/*", "g/*/*.txt", "g/*/1.txt", "g/{current,v2}/1.txt"])(
    "%s reads a folder once",
    async (glob) => {
      const { files, warnings } = await listed(tree(["g/v2/1.txt"], { "g/current": "g/v2" }), glob);
      expect(files).toEqual(["g/v2/1.txt"]);
      expect(warnings).toEqual([expect.stringMatching(/^@\/g\/current\S* is another name for @\/g\/v2/)]);
    },
  );

  test("a link can be named after **, and the items of an array are each read", async () => {
    const dir = tree(["g/v2/1.txt"], { "g/current": "g/v2" });
    expect((await listed(dir, "g/**/current/*")).files).toEqual(["g/current/1.txt"]);
    expect(await listFiles([`${dir}/g/current`, `${dir}/g/v2`])).toHaveLength(2);
  });

  test.each([
    ["gone", /gone is a symbolic link to nothing/],
    ["self", /self: its symbolic links form a loop/],
    ["pipe", /pipe is a pipe/],
  ])("%s fails only a glob that matches it", async (name, message) => {
    const dir = tree(["g/s/1.txt"], { "g/gone": "nowhere", "g/self": "g/self" });
    execFileSync("mkfifo", [join(dir, "g/pipe")]);
    for (const glob of ["g/**/*.txt", "g/*/*.txt", "g/*/1.txt", "g/**/1.txt"])
      expect((await listed(dir, glob)).files).toEqual(["g/s/1.txt"]);
    await expect(listed(dir, `g/**/${name}*`)).rejects.toThrow(message);
  });
});
