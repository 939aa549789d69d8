import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import xterm from "@xterm/headless";
import { describe, expect, test } from "vitest";
import { CONTEXT, project, RDD, start } from "./support.js";

/** Runs `rdd` on a pseudo-terminal, and feeds what it prints to a terminal emulator. */
function inTerminal(args: string, folder: string) {
  const terminal = new xterm.Terminal({ cols: 100, rows: 40, allowProposedApi: true });
  const command = `stty cols 100 rows 40; exec "$NODE" "$RDD" ${args}`;
  const env = { NODE: process.execPath, RDD, SHELL: "/bin/sh", TERM: "xterm", RDD_TS_HISTORY: "history" };
  const { child, finished } = start(folder, ["script", "-qec", command, "/dev/null"], env);
  child.stdout.on("data", (text) => terminal.write(text));
  const screen = () => {
    const { active } = terminal.buffer;
    const lines = Array.from({ length: active.length }, (_, y) =>
      active.getLine(y).translateToString().trimEnd(),
    );
    return lines.join("\n").trimEnd();
  };
  const shows = (pattern: RegExp) => expect.poll(screen, { timeout: 60_000 }).toMatch(pattern);
  return { shows, finished, type: (keys: string) => child.stdin.write(keys) };
}

// Only Linux is sure to have this `script`.
describe.runIf(process.platform === "linux")("on a terminal", () => {
  test("progress stays below what tasks print, and leaves nothing behind", async () => {
    const folder = project({
      "main.mjs": `${CONTEXT}import { existsSync } from "node:fs";
        await sc.range(0, 2, 1, 2).repartition(2).foreachPartition(() => {
          console.log("waiting");
          while (!existsSync("go"));
        });
        console.log("done");`,
    });
    const { shows, finished } = inTerminal("run main.mjs --master local", folder);
    await shows(
      /^waiting\nStage 0 +█+ +2\/2 .*repartition at main\.mjs:4\nStage 1 +░+ +0\/2 .*\(1 running\)$/,
    );
    writeFileSync(join(folder, "go"), "");
    expect((await finished).code).toBe(0);
    await shows(/^waiting\nwaiting\ndone$/);
  });

  test("what Spark waits for is shown before any job, and leaves nothing behind", async () => {
    const folder = project({
      "main.mjs": `import { channel } from "node:diagnostics_channel";
        import { existsSync } from "node:fs";
        import { setTimeout } from "node:timers/promises";
        const tell = (text) => channel("rdd-ts:spark-waits").publish({ application: process, text });
        tell("Starting Spark");
        tell("Waiting for an executor");
        while (!existsSync("go")) await setTimeout(10);
        tell(undefined);
        console.log("done");`,
    });
    const { shows, finished } = inTerminal("run main.mjs", folder);
    await shows(/^Waiting for an executor \(\d+s\)$/);
    writeFileSync(join(folder, "go"), "");
    expect((await finished).code).toBe(0);
    await shows(/^done$/);
  });

  test("the shell completes, cancels a job on Ctrl-C, and keeps its history", async () => {
    const folder = project({ history: "rdd.glom().collect()" });
    const { shows, type, finished } = inTerminal("shell --master local", folder);
    await shows(/rdd>$/);
    type("rdd = sc.parallelize([1,2,3,4,5,6,7], 4)\r");
    await shows(/RDD\[0\].*\nrdd>$/);
    type("rdd.foreachP\t");
    await shows(/rdd> rdd\.foreachPartition/);
    type("((): void => { for (;;); })\r");
    await shows(/Stage 0 .*1 running\)$/);
    type("\x03");
    await shows(/cancelled\.\nrdd>$/);
    type("\x1b[A\x1b[A\x1b[A\r");
    await shows(/\[ \[ 1 \], \[ 2, 3 \], \[ 4, 5 \], \[ 6, 7 \] \]\nrdd>$/);
    type("rdd.map((n: number) => {\r");
    type("return -n as number }).min()\r");
    await shows(/\n-7\nrdd>$/);
    type("\x04");
    expect((await finished).code).toBe(0);
    expect(readFileSync(join(folder, "history"), "utf8")).toContain("rdd = sc.parallelize");
  });
});
