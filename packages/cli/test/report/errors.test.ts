import { expect, test } from "vitest";
import { reportOf } from "./support.js";

test("each distinct error of tasks has its type, file and line, however long and even if a retry succeeds", async () => {
  const { findings, kinds, html } =
    await reportOf(`const isFirst = () => TaskContext.get().attemptNumber === 0;
    await sc.range(0, 6, 1, 6).foreach((i) => { if (isFirst() && i < 3) throw new RangeError("record " + i);
      if (isFirst() && i === 4) JSON.parse("{"); });
    await sc.range(1).foreach(() => { throw new TypeError("START " + "long ".repeat(1000) + "MIDDLE " + "long ".repeat(1000) + "END"); });`);
  expect(kinds).toEqual(["Failure", "Retry", "Retry"]);
  expect(findings[0].text).toMatch(
    /TypeError at main\.mjs:6 failed 4 attempts.* START long .*….* END foreach's function was given 0/,
  );
  expect(html).toContain("MIDDLE");
  const retry = (name) => findings.find(({ text }) => text.includes(name)).text;
  expect(retry("SyntaxError")).toMatch(
    /SyntaxError at main\.mjs:5 failed 1 attempt.*The job went on and succeeded/,
  );
  expect(retry("RangeError")).toMatch(/RangeError at main\.mjs:4 failed 3 attempts.*2 other messages/);
  for (const i of [0, 1, 2]) expect(retry("RangeError")).toContain(`record ${i}`);
});

const OWN = "async function main() { await sc.range(1).count();\n  undefined.total; }\n";
const OWN_ERROR =
  /^Failure TypeError at main\.mts:4 was thrown in the driver.* Cannot read properties of undefined \(reading 'total'\)$/;
const CAUGHT =
  /^Failure TypeError at main\.mjs:4 was the last error that the driver caught.* Cannot read properties of undefined \(reading 'total'\)$/;
const QUOTA = "class QuotaError extends Error {} const over = () => { throw new QuotaError('over'); };";

test.each([
  ["left uncaught", "main.mts", `type T = 1; ${OWN}await main();`, OWN_ERROR],
  ["swallowed", "main.mjs", `${OWN}main().catch(() => process.exit(1));`, CAUGHT],
  ["swallowed for an exit code", "main.mjs", `${OWN}main().catch(() => { process.exitCode = 1; });`, CAUGHT],
  [
    "of a class without a name, in a task",
    "main.mjs",
    `${QUOTA} await sc.range(1).foreach(over);`,
    /QuotaError at main\.mjs:3 failed/,
  ],
  ["of such a class in the driver", "main.mjs", `${QUOTA} over();`, /QuotaError at main\.mjs:3 was thrown/],
  [
    "swallowed before a stop",
    "main.mjs",
    `${OWN}try { await main(); } catch { await sc.stop(); process.exitCode = 1; }`,
    CAUGHT,
  ],
  [
    "of a task, swallowed",
    "main.mjs",
    "sc.range(1).foreach(() => null.x).catch(() => process.exit(1));",
    /TypeError at main\.mjs:3 failed 4 attempts/,
  ],
  [
    "of a missing input, swallowed",
    "main.mjs",
    'sc.textFile("nowhere.txt").count().catch(() => process.exit(1));',
    /InputError from textFile at main\.mjs:3 .*nowhere\.txt/,
  ],
])("an error %s is shown once, with its type and place", async (_, name, program, expected) => {
  const { code, findings } = await reportOf(program, { name });
  expect([code, findings.map(({ text }) => text)]).toEqual([1, [expect.stringMatching(expected)]]);
});

test("an error that the program has dealt with is no finding", async () => {
  const { code, kinds } = await reportOf(`${OWN}await main().catch(() => {}); await sc.stop();`);
  expect([code, kinds]).toEqual([0, []]);
});

test("the reason of a cancelled job is a failure if it ends the program", async () => {
  const { findings, kinds } = await reportOf(
    "await sc.range(0, 1, 1, 1).foreach(() => spin(9000), { signal: AbortSignal.timeout(500) });",
  );
  expect(kinds[0]).toBe("Failure");
  expect(findings[0].text).toMatch(/TimeoutError was thrown in the driver/);
});
