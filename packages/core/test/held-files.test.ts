// Files that another program holds. The refusals here are made up, so that any system can run them; windows.test.ts
// has real ones.
import { readdirSync, readFileSync, rmSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { startProgram } from "./support/programs.js";

/** `refuse` makes a call of `fs` fail while `isHeld` says so. `out` holds an earlier save. */
const PRELUDE = `import fs from "node:fs";
  import { syncBuiltinESMExports } from "node:module";
  function refuse(call, code, isHeld) {
    const real = fs[call];
    fs[call] = (path, ...rest) => {
      if (isHeld(path)) throw Object.assign(new Error(code), { code, path });
      return real(path, ...rest);
    };
    syncBuiltinESMExports();
  }
  const tries = new Map();
  const briefly = (path) => tries.set(path, (tries.get(path) ?? 0) + 1).get(path) <= 3;
  const overwrite = () => sc.parallelize(["new"], 1).saveAsTextFile("out", { overwrite: true });
  await sc.parallelize(["old"], 1).saveAsTextFile("out");`;

/** For refusals that never end, which would each take seconds. */
const NO_PAUSES = 'Atomics.wait = process.getBuiltinModule("node:timers/promises").setTimeout = () => {};';

async function run(body: string) {
  const { folder, finished } = startProgram(PRELUDE + body, { options: { master: "local" } });
  const { stdout, stderr } = await finished;
  expect(stderr).toBe("");
  const saved = () => readFileSync(join(folder, "out/part-00000"), "utf8");
  const leftovers = () =>
    readdirSync(folder)
      .concat(readdirSync(join(folder, "tmp")))
      .filter((name) => name.includes("rdd-ts"));
  const saveBeside = async () =>
    expect(
      await startProgram('await sc.range(1).saveAsTextFile("other");', { folder }).finished,
    ).toMatchObject({ code: 0, stderr: "" });
  return { folder, stdout, saved, leftovers, saveBeside };
}

test.each(["EPERM", "EBUSY", "EACCES"])("every rename and removal outlasts a passing %s", async (code) => {
  const { stdout, saved, leftovers } = await run(`
    refuse("renameSync", "${code}", briefly);
    refuse("rmSync", "${code}", briefly);
    await overwrite();
    await sc.stop();
    console.log([...tries.values()].join());`);
  // The part, the old directory and the new; then the save's folder and the context's.
  expect([stdout, saved(), leftovers()]).toEqual(["4,4,4,4,4\n", "new\n", []]);
});

test("a refusal that lasts names the place and the remedy, and the old output is put back", async () => {
  const { stdout, saved, leftovers } = await run(`
    refuse("renameSync", "EPERM", (path) => path.endsWith("new") || (/old.out$/.test(path) && briefly(path)));
    await overwrite().catch((error) => console.log(String(error)));`);
  expect(stdout).toMatch(
    /^UsageError: Cannot save out: .*new cannot be renamed \(EPERM\)\. Close any program/,
  );
  expect([saved(), leftovers()]).toEqual(["old\n", []]);
});

test("old output that cannot be put back is kept, and comes back with the next save", async () => {
  const { stdout, saved, leftovers, saveBeside } = await run(`${NO_PAUSES}
    refuse("renameSync", "EPERM", (path) => /(new|old.out)$/.test(path));
    await overwrite().catch((error) => console.log(error.message));`);
  expect(stdout).toMatch(/Its earlier content is in .*old.out/);
  await saveBeside();
  expect([saved(), leftovers()]).toEqual(["old\n", []]);
});

test("another fault is not tried again", async () => {
  const { stdout } = await run(`
    refuse("renameSync", "EIO", briefly);
    await overwrite().catch((error) => console.log(error.code, ...tries.values()));`);
  expect(stdout).toBe("EIO 1\n");
});

test("folders that stay held fail nothing and are swept later, without bringing replaced output back", async () => {
  const { folder, stdout, saved, leftovers, saveBeside } = await run(`${NO_PAUSES}
    refuse("rmSync", "EBUSY", () => true);
    await overwrite();
    await sc.stop();
    console.log("done");`);
  expect([stdout, saved(), leftovers().length]).toEqual(["done\n", "new\n", 2]);
  rmSync(join(folder, "out"), { recursive: true });
  await saveBeside();
  expect(leftovers()).toEqual([]);
  expect(readdirSync(folder)).not.toContain("out");
});
