import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { isWindows, isWine } from "../../../test/support/platform.js";
import { observe, sharedContext, testContext, testFile, testFolder } from "./support/context.js";
import { isRunning } from "./support/programs.js";

const sc = sharedContext();
const one = () => sc.range(0, 1, 1, 1);

// Node is the one program that every system has.
const node = (script: string, ...args: string[]) => [process.execPath, "-e", script, "--", ...args];
const CAT = node("process.stdin.pipe(process.stdout)");
const PRINT_ARGUMENTS = "for (const word of process.argv.slice(1)) console.log(word)";

test("pipe feeds each partition to a program", async () => {
  const upper = node(
    "process.stdin.setEncoding('utf8').on('data', (text) => process.stdout.write(text.toUpperCase()))",
  );
  expect(await sc.parallelize(["b", "é", "a", "$HOME"], 2).pipe(upper).collect()).toEqual([
    "B",
    "É",
    "A",
    "$HOME",
  ]);
});

test("a command as text is cut at spaces outside quotes, and nothing in it is expanded", async () => {
  const command = `"${process.execPath}" -e '${PRINT_ARGUMENTS}' 'a b' "c d" $HOME %PATH% *`;
  expect(await one().pipe(command).collect()).toEqual(["a b", "c d", "$HOME", "%PATH%", "*"]);
  expect(() => one().pipe("sort | uniq")).toThrow("without a shell");
});

test("unlike in Spark, a lone CR ends no line of a command's output", async () => {
  const lines = sc.parallelize(["a\rb\r\nc\\n"], 1).pipe(CAT);
  expect(await lines.collect()).toEqual(["a\rb", "c\\n"]);
  expect(await lines.flatMap((line) => line.split("\r")).collect()).toEqual(["a", "b", "c\\n"]);
});

test("a backslash in a command as text is read as a shell reads it, with a warning if it escapes nothing", async () => {
  const run = (words: string) =>
    observe(sc, () => one().pipe(`"${process.execPath}" -e '${PRINT_ARGUMENTS}' ${words}`).collect());
  const kept = await run(String.raw`'\t' "\d" a\ b`);
  expect(kept.result).toEqual(["\\t", "\\d", ...(isWindows ? ["a\\", "b"] : ["a b"])]);
  expect(kept.ofType("warning")).toEqual([]);
  const lost = await run(String.raw`\n`);
  expect(lost.result).toEqual([isWindows ? "\\n" : "n"]);
  expect(lost.ofType("warning").map(({ message }) => message)).toEqual(
    isWindows ? [] : [expect.stringContaining("drops the backslash of \\n")],
  );
  expect(await one().pipe(node(PRINT_ARGUMENTS, "\\n")).collect()).toEqual(["\\n"]);
});

test("a command gets env and cwd", async () => {
  const cwd = testFolder();
  testFile("here", "found", cwd);
  const command = node("console.log(process.env.NAME, String(fs.readFileSync('here')))");
  expect(
    await one()
      .pipe(command, { env: { NAME: "x; y" }, cwd })
      .collect(),
  ).toEqual(["x; y found"]);
});

test("pipe carries more than a pipe holds, also to a program that stops reading", async () => {
  const many = sc.range(0, 300_000, 1, 1);
  const head = node(
    "process.stdin.once('data', (bytes) => process.stdout.write(bytes.subarray(0, 4), () => process.exit()))",
  );
  expect(await many.pipe(CAT).count()).toBe(300_000);
  expect(await many.pipe(head).collect()).toEqual(["0", "1"]);
});

test("pipe fails when the program or its input does", async () => {
  await expect(one().pipe(node("process.exit(3)")).count()).rejects.toThrow("exited with code 3");
  await expect(one().pipe("no-such-program").count()).rejects.toThrow("cannot start no-such-program");
  await expect(
    one()
      .map(() => JSON.parse("{"))
      .pipe(CAT)
      .count(),
  ).rejects.toThrow("SyntaxError");
});

test("a failing input does not wait for a process that holds the command's output", async () => {
  const started = join(testFolder(), "started");
  const holder =
    "fs.writeFileSync(process.argv[1], ''); setInterval(() => fs.existsSync(process.argv[1]) || process.exit(), 50)";
  const parent = node(
    "child_process.spawn(process.execPath, process.argv.slice(1), { stdio: 'inherit', detached: true })",
    "-e",
    holder,
    started,
  );
  const failing = one().map(() => {
    while (!existsSync(started));
    throw Object.assign(new Error("bad input"), { retryable: false });
  });
  await expect(failing.pipe(parent).count({ signal: AbortSignal.timeout(20_000) })).rejects.toThrow(
    "bad input",
  );
});

describe("a command that would run for a minute", () => {
  const LINGER =
    "fs.writeFileSync(process.argv[1], process.pid + ' '); console.log(1); setTimeout(() => {}, 60000)";
  const expectEnded = (file: string) =>
    expect.poll(() => isRunning(Number(readFileSync(file, "utf8"))), { timeout: 10_000 }).toBe(false);

  async function expectEndedByCancelling(command: string[], source = one()) {
    const file = join(testFolder(), "pid");
    const controller = new AbortController();
    const job = source.pipe([...command, file]).count({ signal: controller.signal });
    const outcome = expect(job).rejects.toThrow();
    await expect.poll(() => existsSync(file) && readFileSync(file, "utf8"), { timeout: 30_000 }).toMatch(/ /);
    controller.abort();
    await outcome;
    await expectEnded(file);
  }

  test("ends when its job is cancelled", () => expectEndedByCancelling(node(LINGER)));

  test("ends when its job is cancelled, though a shell started it", async ({ skip }) => {
    skip(isWine, "the taskkill of Wine 8 cannot end a tree");
    const shell = isWindows ? [testFile("run.cmd", "@%*\r\n")] : ["sh", "-c", '"$@"; exit', "-"];
    for (const source of [one(), testContext({ engine: "inline" }).range(0, 1, 1, 1)])
      await expectEndedByCancelling([...shell, ...node(LINGER)], source);
  });

  test("ends when no more of its output is wanted", async () => {
    const file = join(testFolder(), "pid");
    expect(await one().pipe(node(LINGER, file)).first()).toBe("1");
    await expectEnded(file);
  });
});
