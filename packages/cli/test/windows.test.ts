import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { isWindows } from "../../../test/support/platform.js";
import { installShim } from "../../../test/support/shim.js";
import { CONTEXT, project, RDD, rdd, rddJson, start } from "./support.js";

const PROGRAM = `${CONTEXT}const { twice } = await import("./twice.js");
  const lines: string[] = await sc.textFile(process.argv[2]).map((line) => twice(line)).collect();
  console.log(lines.join());
  process.exitCode = 7;`;
const FILES = {
  "my jobs #1/main.ts": PROGRAM,
  "my jobs #1/twice.ts": "export const twice = (text: string) => text + text;",
  "my jobs #1/package.json": '{ "type": "module" }',
  "my logs/a.txt": "a\r\nb\r\n",
};

describe.runIf(isWindows)("on Windows", () => {
  test("rdd runs through npm's shim, with its arguments and exit code", async () => {
    const folder = project(FILES);
    await installShim(RDD, join(folder, "rdd"));
    const command = [
      "cmd",
      "/d",
      "/c",
      "rdd",
      "run",
      "my jobs #1\\main.ts",
      "--master",
      "local",
      "--",
      "my logs\\*.txt",
    ];
    expect(await start(folder, command).finished).toMatchObject({ code: 7, stdout: "aa,bb\n", stderr: "" });
  });

  test("a program may be named by a full path in another case", async () => {
    const folder = project(FILES);
    const program = join(folder[0].toLowerCase() + folder.slice(1), "MY JOBS #1", "Main.ts");
    const ran = await rdd(["run", program, "--master", "local", "--", "my logs"], folder);
    expect(ran).toMatchObject({ code: 7, stdout: "aa,bb\n", stderr: "" });
  });

  test("splits takes a glob with backslashes", async () => {
    const folder = project({ "logs/a.txt": "abc", "logs/b.log": "d" });
    const { splits } = await rddJson("splits logs\\*.txt --min-partitions 1", folder);
    expect(splits).toMatchObject([{ path: join(folder, "logs", "a.txt"), length: 3 }]);
  });
});
