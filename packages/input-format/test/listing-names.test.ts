import { chmodSync, mkdirSync, symlinkSync, writeFileSync } from "node:fs";
import { describe, expect, onTestFinished, test } from "vitest";
import { localFileSystem } from "../src/index.js";
import { LONG_NAME, listed, makeDeepFolder, removeDeepFolder } from "./listing-support.js";
import { folder } from "./support.js";

const raw = (dir: string, name: string) =>
  Buffer.concat([Buffer.from(`${dir}/`), Buffer.from(name, "latin1")]);

// Windows and macOS allow no name that is not Unicode, and have other limits on a path's length.
describe.skipIf(process.platform !== "linux")("on Linux", () => {
  test("a file whose name is not UTF-8 fails the listings that want it, and no other", async () => {
    const dir = folder({ "g/a.txt": "" });
    writeFileSync(raw(dir, "g/caf\xe9\xc3\xa9.txt"), "");
    const message = `cannot read ${dir}/g/caf\\xe9é.txt: its path is not UTF-8; rename it`;
    for (const path of ["g", "g/*.txt", "g/caf?é.txt", "**"])
      await expect(listed(dir, path)).rejects.toThrow(message);
    await expect(localFileSystem.list(`${dir}/g`)).rejects.toThrow(message);
    for (const path of ["g/a*", "**/?.txt"]) expect((await listed(dir, path)).files).toEqual(["g/a.txt"]);
  });

  test("a folder with such a name is searched, and can be read through a link", async () => {
    const dir = folder({ "g/s/a.txt": "" });
    mkdirSync(raw(dir, "g/\xff"));
    writeFileSync(raw(dir, "g/\xff/b.log"), "");
    symlinkSync(raw(dir, "g/\xff"), `${dir}/link`);
    for (const path of ["g", "g/**/*.log", "g/*/b.log"])
      await expect(listed(dir, path, true)).rejects.toThrow("g/\\xff/b.log: its path is not UTF-8");
    for (const path of ["g/**/*.txt", "g/*/a.txt"])
      expect((await listed(dir, path)).files).toEqual(["g/s/a.txt"]);
    expect((await listed(dir, "link")).files).toEqual(["link/b.log"]);
  });

  test("a name with U+FFFD is not taken for one that decodes to it", async () => {
    const dir = folder({ "g/\ufffd": "" });
    writeFileSync(raw(dir, "g/\xe9"), "");
    await expect(listed(dir, "g")).rejects.toThrow("g/\\xe9: its path is not UTF-8");
    expect((await listed(dir, "g/\ufffd*")).files).toEqual(["g/\ufffd"]);
  });

  test("a path that is too long is an error, however it is reached", async () => {
    const dir = folder({ "g/deep.txt": "" });
    makeDeepFolder(`${dir}/g/d`);
    onTestFinished(() => removeDeepFolder(`${dir}/g/d`));
    const below = `${LONG_NAME}/`.repeat(17);
    for (const path of ["g", "g/**/*.txt", "g/**/deep.txt", `g/*/${below}deep.txt`, `g/d/${below}deep.txt`])
      await expect(listed(dir, path, true)).rejects.toThrow(/g\/d\/n+\/.*: the path is too long/);
    expect((await listed(dir, "g/*.txt")).files).toEqual(["g/deep.txt"]);
    expect((await listed(dir, `*/{deep.txt,${LONG_NAME}${LONG_NAME}}`)).files).toEqual(["g/deep.txt"]);
  });

  test("a folder that may not be read fails the globs that must search it", async () => {
    const dir = folder({ "g/a/1.txt": "", "g/b/1.txt": "" });
    chmodSync(dir, 0o755);
    chmodSync(`${dir}/g/b`, 0);
    // Root may read anything.
    const isRoot = process.geteuid?.() === 0;
    if (isRoot) process.seteuid?.(65_534);
    try {
      for (const path of ["g/*", "g/*/*.txt", "g/*/1.txt", "g/**/*.txt"])
        await expect(listed(dir, path)).rejects.toThrow(/g\/b(\/1\.txt)?: permission denied/);
      expect((await listed(dir, "g/a*/*.txt")).files).toEqual(["g/a/1.txt"]);
    } finally {
      if (isRoot) process.seteuid?.(0);
      chmodSync(`${dir}/g/b`, 0o755);
    }
  });
});
