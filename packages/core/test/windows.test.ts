import { closeSync, mkdirSync, openSync, readdirSync, readFileSync } from "node:fs";
import { join, parse, toNamespacedPath } from "node:path";
import { pathToFileURL } from "node:url";
import { describe, expect, onTestFinished, test } from "vitest";
import { isWindows, isWine, removeTestFolder } from "../../../test/support/platform.js";
import { installShim } from "../../../test/support/shim.js";
import {
  blockFiles,
  observe,
  sharedContext,
  testContext,
  testFile,
  testFolder,
  upTo,
} from "./support/context.js";
import { startProgram } from "./support/programs.js";

/** The roots of a second drive and of a share, where there are any to write in. */
const { RDD_TS_TEST_DRIVE: DRIVE, RDD_TS_TEST_SHARE: SHARE } = process.env;

/** Opens a file or folder and shares it with nobody, as a virus scanner may. Gives the way to let go. */
function hold(path: string) {
  const UV_FS_O_EXLOCK = 0x1000_0000;
  let fd = openSync(path, UV_FS_O_EXLOCK);
  const release = () => {
    if (fd !== undefined) closeSync(fd);
    fd = undefined;
  };
  onTestFinished(release);
  return release;
}

describe.runIf(isWindows)("on Windows", () => {
  const sc = sharedContext();
  const save = (text: string, path: string) =>
    sc.parallelize([text], 1).saveAsTextFile(path, { overwrite: true });
  const savedIn = (path: string) => readFileSync(join(path, "part-00000"), "utf8");

  async function expectUsable(folder: string, spell = (path: string) => path) {
    const out = spell(join(folder, "out"));
    for (const text of ["old", "new"]) await save(text, out);
    expect([readdirSync(folder), savedIn(join(folder, "out"))]).toEqual([["out"], "new\n"]);
    expect(await sc.textFile(`${out}/part-*`).collect()).toEqual(["new"]);
    await expect(sc.textFile(out).saveAsTextFile(join(folder, "out"), { overwrite: true })).rejects.toThrow(
      "the job reads",
    );
    const context = testContext({ master: "local" });
    context.setCheckpointDir(spell(join(folder, "checkpoints")));
    const kept = context.range(0, 4, 1, 2).checkpoint();
    expect(await kept.collect()).toEqual(upTo(4));
    expect(await context.objectFile(kept.getCheckpointFile()).collect()).toEqual(upTo(4));
  }

  describe("saves, reads and checkpoints take a path", () => {
    test.each<[string, (path: string) => string]>([
      ["with backslashes", (path) => path],
      ["with slashes", (path) => path.replaceAll("\\", "/")],
      ["with its drive in lower case", (path) => path[0].toLowerCase() + path.slice(1)],
      ["as a URL", (path) => pathToFileURL(path).href],
      ["in the \\\\?\\ form", toNamespacedPath],
    ])("%s", (_, spell) => expectUsable(testFolder(), spell));

    test("of over 260 characters", () => {
      const folder = join(testFolder(), ...Array(6).fill("é 日本".repeat(12)));
      mkdirSync(folder, { recursive: true });
      return expectUsable(folder);
    });

    test.runIf(SHARE).each<[string, (path: string) => string]>([
      ["", (path) => path],
      [", as a URL", (path) => pathToFileURL(path).href],
      [", in the \\\\?\\ form", toNamespacedPath],
    ])("on a share%s", (_, spell) => expectUsable(testFolder(SHARE), spell));
  });

  test.runIf(DRIVE && SHARE).each([DRIVE, SHARE])(
    "a save may go into the root %s, but not replace it",
    async (root) => {
      const out = join(root, "rdd-test-out");
      onTestFinished(() => removeTestFolder(out));
      await save("text", out);
      await expect(save("text", root)).rejects.toThrow("it is a root");
      expect(savedIn(out)).toBe("text\n");
    },
  );

  test.runIf(DRIVE && SHARE).each([DRIVE, SHARE])("localDir may be in %s", async (root) => {
    const localDir = testFolder(root);
    const context = testContext({ localDir, master: "local", executorMemory: "1m" });
    const { result, spills } = await observe(context, () =>
      context
        .range(0, 200_000, 1, 2)
        .sortBy((n) => -n)
        .first(),
    );
    expect([result, spills > 0]).toEqual([199_999, true]);
    await context.stop();
    expect(readdirSync(localDir)).toEqual([]);
  });

  test("the input is not overwritten under another case", async () => {
    const folder = testFolder();
    await save("kept", join(folder, "data"));
    const saving = sc
      .textFile(join(folder, "Data"))
      .saveAsTextFile(join(folder, "DATA"), { overwrite: true });
    await expect(saving).rejects.toThrow("the job reads");
  });

  test.each(["out?v=2", "out|", "out\t", "10:30", "a:b\\out", "out.", "out ", "nul"])(
    "the name %j is refused before any task runs",
    async (name) => {
      const folder = testFolder();
      const { result, ofType } = await observe(sc, () => save("text", `${folder}\\${name}`).catch(String));
      expect(result).toMatch(/^UsageError: Cannot write .*: Windows does not allow the name/);
      expect([ofType("taskStart"), readdirSync(folder)]).toEqual([[], []]);
    },
  );

  describe("with a real handle held", () => {
    test("an overwrite waits for it", async () => {
      const out = join(testFolder(), "out");
      await save("old", out);
      const release = hold(out);
      onTestFinished(sc.subscribe(({ type }) => type === "jobEnd" && setTimeout(release, 500)));
      await save("new", out);
      expect(savedIn(out)).toBe("new\n");
    });

    test("an overwrite gives up, and keeps the old output", async () => {
      const out = join(testFolder(), "out");
      await save("old", out);
      const release = hold(out);
      await expect(save("new", out)).rejects.toThrow(/out cannot be renamed \(E[A-Z]+\)\. Close any program/);
      release();
      expect([savedIn(out), readdirSync(parse(out).dir)]).toEqual(["old\n", ["out"]]);
    });

    test("unpersist and stop do not fail", async () => {
      const localDir = testFolder();
      const context = testContext({ localDir, master: "local", maxTaskAttempts: 1 });
      const stored = context.range(0, 9, 1, 1).persist("DISK_ONLY");
      await stored.count();
      hold(blockFiles(localDir, "cache")[0]);
      expect(await stored.unpersist().count()).toBe(9);
      await context.stop();
    });

    test("a dead run's folder does not stop the next", async () => {
      const { folder, finished } = startProgram(
        "await sc.range(4).repartition(2).count(); process.kill(process.pid);",
      );
      await finished;
      hold(blockFiles(join(folder, "tmp"))[0]);
      const next = startProgram("console.log(await sc.range(4).count());", { folder });
      expect(await next.finished).toMatchObject({ code: 0, stdout: "4\n" });
    });
  });

  describe("pipe", () => {
    const one = () => sc.range(0, 1, 1, 1);

    /** A package's command `tool`, which prints its arguments and then its input. */
    async function installTool() {
      const bin = join(testFolder(), "my tools (x86)");
      mkdirSync(bin);
      const source =
        "#!/usr/bin/env node\nconsole.log(JSON.stringify(process.argv.slice(2))); process.stdin.pipe(process.stdout);";
      await installShim(testFile("tool.cjs", source, parse(bin).dir), join(bin, "tool"));
      return bin;
    }

    test.for([
      [["a b", "", "(c)", "d,e;f=g"]],
      [["a & echo b", "c | d", "> e", "^"]],
      [["C:\\my dir\\", "!PATH!"]],
      [['say "hi"', '" & echo b & "']],
      [["%PATH%", "100%"]],
    ])("runs npm's shim from the PATH, with %j as text", async ([args], { skip }) => {
      skip(isWine && args.includes("%PATH%"), "Wine's cmd does not know the escape for % that Windows' does");
      const env = { path: `${await installTool()};${process.env.PATH}` };
      expect(
        await one()
          .pipe(["tool", ...args], { env })
          .collect(),
      ).toEqual([JSON.stringify(args), "0"]);
    });

    test("refuses a line break, which no batch file can be given", async () => {
      const job = one()
        .pipe([join(await installTool(), "tool"), "a\necho b"])
        .count();
      await expect(job).rejects.toMatchObject({
        message: expect.stringMatching(/cannot start .*line breaks.*Pass such text in env/),
      });
    });

    test("keeps the backslashes of a command given as text", async () => {
      const script = testFile("print.cjs", "console.log(process.argv.slice(2).join('\\n'))");
      const words = String.raw`C:\new\x "\\server\my share\" .\a`;
      expect(await one().pipe(`"${process.execPath}" "${script}" ${words}`).collect()).toEqual([
        "C:\\new\\x",
        "\\\\server\\my share\\",
        ".\\a",
      ]);
    });

    test("replaces a variable whatever its case", async () => {
      const command = [process.execPath, "-p", "process.env.TEMP"];
      expect(
        await one()
          .pipe(command, { env: { temp: "mine" } })
          .collect(),
      ).toEqual(["mine"]);
    });
  });
});
