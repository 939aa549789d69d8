import { spawnSync } from "node:child_process";
import { existsSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { gunzipSync } from "node:zlib";
import { TaskContext } from "@rdd-ts/core";
import { expect, test } from "vitest";
import { canLink, endedBy, isWindows, linkFolder } from "../../../test/support/platform.js";
import { sharedContext, testFolder, upTo } from "./support/context.js";
import { startProgram } from "./support/programs.js";

const sc = sharedContext();
const contents = (folder) =>
  Object.fromEntries(readdirSync(folder).map((name) => [name, readFileSync(join(folder, name), "utf8")]));

function place() {
  const parent = testFolder();
  return { parent, out: join(parent, "out") };
}

test("a save writes a part per partition and _SUCCESS, and nothing else", async () => {
  const { parent, out } = place();
  await sc.parallelize(["a", ["b", 1]], 3).saveAsTextFile(out);
  expect(contents(out)).toEqual({
    _SUCCESS: "",
    "part-00000": "",
    "part-00001": "a\n",
    "part-00002": "b,1\n",
  });
  expect(readdirSync(parent)).toEqual(["out"]);
});

test("gzip parts are read by other tools, and by textFile", async () => {
  const { out } = place();
  await sc.range(0, 400_000, 1, 1).union(sc.parallelize([], 1)).saveAsTextFile(out, { compression: "gzip" });
  expect(String(gunzipSync(readFileSync(join(out, "part-00000.gz"))))).toBe(`${upTo(400_000).join("\n")}\n`);
  expect(await sc.textFile(out).count()).toBe(400_000);
});

test("nothing is visible until the job has succeeded, and a killed attempt leaves no trace", async () => {
  const { out } = place();
  const watching = sc.range(0, 6000, 1, 3).map((n) => {
    if (n === 5999 && TaskContext.get().attemptNumber === 0) process.kill(process.pid, "SIGKILL");
    return n % 1000 === 0 && existsSync(out) ? "visible" : n;
  });
  await watching.saveAsTextFile(out);
  expect(await sc.textFile(out).collect()).toEqual(upTo(6000).map(String));
});

test("an existing directory is refused, and two parts overwrite five without a stale one", async () => {
  const { out } = place();
  await sc.range(0, 5, 1, 5).saveAsTextFile(out);
  await expect(sc.range(1).saveAsTextFile(out)).rejects.toThrow(
    `${out} already exists. Pass { overwrite: true }`,
  );
  await sc.range(7, 9, 1, 2).saveAsTextFile(out, { overwrite: true });
  expect(contents(out)).toEqual({ _SUCCESS: "", "part-00000": "7\n", "part-00001": "8\n" });
});

test("the old output survives a failed overwrite", async () => {
  const { parent, out } = place();
  await sc.range(0, 2, 1, 2).saveAsTextFile(out);
  const before = contents(out);
  const failing = sc.range(0, 4, 1, 4).map((n) => (n === 3 ? JSON.parse("{") : n));
  await expect(failing.saveAsTextFile(out, { overwrite: true })).rejects.toThrow("SyntaxError");
  expect([contents(out), readdirSync(parent)]).toEqual([before, ["out"]]);
});

test("the old output comes back if the driver was killed between the renames of a commit", async () => {
  const { folder, finished } = startProgram(`
    import fs from "node:fs";
    import { syncBuiltinESMExports } from "node:module";
    await sc.range(0, 1, 1, 1).saveAsTextFile("out");
    const rename = fs.renameSync;
    fs.renameSync = (from, to) => (from.endsWith("new") ? process.kill(process.pid, "SIGKILL") : rename(from, to));
    syncBuiltinESMExports();
    await sc.range(5, 6).saveAsTextFile("out", { overwrite: true });`);
  expect(await finished).toMatchObject(endedBy("SIGKILL"));
  const out = join(folder, "out");
  await expect(sc.range(1).saveAsTextFile(out)).rejects.toThrow("already exists");
  expect(contents(out)).toEqual({ _SUCCESS: "", "part-00000": "0\n" });
});

test.skipIf(!canLink)("overwriting the job's own input is refused, however it is named", async () => {
  const { parent, out } = place();
  await sc.range(0, 2, 1, 1).saveAsTextFile(out);
  linkFolder(out, join(parent, "link"));
  for (const [input, output] of [
    [out, `${out}/`],
    [join(parent, "link/part-*"), out],
    [out, join(parent, "link")],
    [out, parent],
  ]) {
    const rdd = sc.textFile(input).repartition(2);
    await expect(rdd.saveAsTextFile(output, { overwrite: true })).rejects.toThrow(
      /the job reads .*part-00000/,
    );
  }
  expect(contents(out)).toEqual({ _SUCCESS: "", "part-00000": "0\n1\n" });
});

test("overwriting the working directory is refused", async () => {
  const { stderr } = await startProgram('await sc.range(1).saveAsTextFile(".", { overwrite: true });')
    .finished;
  expect(stderr).toContain("it holds the working directory");
});

// Windows allows no other of these in a name: see windows.test.ts.
test.each(isWindows ? ["#2"] : ["#2", "?v=2", " ", "\t", "\\..\\out", "|"])(
  "a file: URL that ends in out%j names that directory, for saving and reading",
  async (rest) => {
    const { parent, out } = place();
    await sc.parallelize(["kept"], 1).saveAsTextFile(out);
    await sc.parallelize(["new"], 1).saveAsTextFile(`file://${out}${rest}`, { overwrite: true });
    expect(contents(out)["part-00000"]).toBe("kept\n");
    expect(readdirSync(parent)).toEqual(["out", `out${rest}`]);
    expect(await sc.textFile([`file://${out}${rest}`]).collect()).toEqual(["new"]);
  },
);

test.skipIf(!canLink)(
  "overwriting a directory that holds a link on the way to the input is refused",
  async () => {
    const { parent, out } = place();
    await sc.range(0, 2, 1, 1).saveAsTextFile(join(parent, "data"));
    mkdirSync(out);
    linkFolder(join(parent, "data"), join(out, "link"));
    await expect(sc.textFile(join(out, "link")).saveAsTextFile(out, { overwrite: true })).rejects.toThrow(
      "the job reads",
    );
  },
);

// A bind mount gives one directory two names that no link explains, as a disk that ignores case does.
const canMount = spawnSync("unshare", ["-rm", "true"]).status === 0;

test.skipIf(!canMount)("the input is known by its identity, not by its path", async () => {
  const { stderr, stdout } = await startProgram(
    `import { execFileSync } from "node:child_process";
    import { mkdirSync } from "node:fs";
    await sc.range(0, 2, 1, 1).saveAsTextFile("data");
    mkdirSync("Data");
    execFileSync("mount", ["--bind", "data", "Data"]);
    await sc.textFile("Data").saveAsTextFile("data", { overwrite: true }).catch((error) => console.log(error.message));`,
    { under: ["unshare", "-rm"] },
  ).finished;
  expect([stdout, stderr]).toEqual([expect.stringMatching(/the job reads .*Data.part-00000/), ""]);
});

test.each([
  ["before it moves the old directory aside", 'from.endsWith("out")'],
  ["before it moves its own in", 'from.endsWith("new")'],
])("a save that another process overtakes %s leaves the other's output", async (_, moment) => {
  const { folder, finished } = startProgram(`
    import fs from "node:fs";
    import { syncBuiltinESMExports } from "node:module";
    await sc.range(0, 1, 1, 1).saveAsTextFile("out");
    await sc.range(7, 8, 1, 1).saveAsTextFile("rival");
    const rename = fs.renameSync;
    fs.renameSync = (from, to) => {
      if (${moment} && fs.existsSync("rival")) {
        fs.rmSync("out", { recursive: true, force: true });
        rename("rival", "out");
      }
      rename(from, to);
    };
    syncBuiltinESMExports();
    await sc.range(5, 6).saveAsTextFile("out", { overwrite: true }).catch((error) => console.log(error.message));`);
  expect((await finished).stdout).toContain("another save or program changed it");
  expect(contents(join(folder, "out"))).toEqual({ _SUCCESS: "", "part-00000": "7\n" });
  expect(readdirSync(folder).filter((name) => name.startsWith(".rdd-ts"))).toEqual([]);
});

test.for([
  ["a file", (path) => writeFileSync(path, "")],
  ["a loop of links", (path) => linkFolder(path, path)],
])("a save below %s says that it cannot write there", async ([what, create], { skip }) => {
  skip(what !== "a file" && !canLink, "Wine makes no links");
  const { out } = place();
  create(out);
  await expect(sc.range(1).saveAsTextFile(join(out, "inner"))).rejects.toMatchObject({
    name: "UsageError",
    message: expect.stringMatching(
      /^Cannot write .*inner \(E[A-Z]+\)\. Check that .*out is a writable directory/,
    ),
  });
});
