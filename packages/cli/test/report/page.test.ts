import { expect, test } from "vitest";
import { History } from "../../src/ui/jobs/history.js";
import { findingsIn, HOSTILE, historyOf, pageOf, textOf } from "./support.js";

const MAX_BYTES = 2_000_000;

test.each([
  [1, 1, 100_000],
  [1000, 2, 100],
  [1, 2000, 10],
])("%i jobs of %i stages of %i tasks make a small page that shows the one skewed partition", (...shape) => {
  const hotStage = Math.max(1, shape[0] - 1) * shape[1] - 1;
  const hot = { ms: 5000, metrics: { recordsRead: 1e6 } };
  const html = pageOf(
    historyOf(shape, ({ stageId, partition }) => (stageId === hotStage && partition === 7 ? hot : {})),
  );
  expect(Buffer.byteLength(html)).toBeLessThan(MAX_BYTES);
  expect(findingsIn(html)).toMatchObject([
    {
      text: expect.stringContaining("Partition 7 has 1,000,000 records"),
      link: expect.stringMatching(`stage-${hotStage}$`),
    },
  ]);
  expect(html.match(/class="outlier"/g)).toHaveLength(2);
  expect(textOf(html)).toMatch(/ 7 succeeded 7 \S+ 5s 1,000,000/);
});

test("1,000 jobs with long names, each with troubles of its own, stay under 2 MB", () => {
  const word = (n) => [...String(n)].map((digit) => "あいうえおかきくけこ"[digit]).join("");
  const metrics = {
    recordsRead: 1e9,
    bytesRead: 1e9,
    recordsWritten: 1e9,
    bytesWritten: 1e9,
    spills: 1,
    bytesSpilled: 1e9,
  };
  const history = historyOf(
    [1000, 3, 50],
    ({ jobId, partition }) =>
      partition === 3 ? { error: `${word(jobId)} ${"<長>".repeat(7000)}` } : { metrics },
    (jobId) => `join at ${"<売上>".repeat(100)}${jobId}.ts:5`,
  );
  const html = pageOf(history);
  expect(Buffer.byteLength(html)).toBeLessThan(MAX_BYTES);
  expect(findingsIn(html).length).toBeGreaterThanOrEqual(10);
  expect(html).toMatch(/lesser findings did not fit/);
});

test("a warning event is shown as text, ahead of what only costs time", () => {
  const history = historyOf([1, 1, 10], ({ partition }) => ({ ms: partition === 1 ? 9000 : 1 }));
  for (let i = 0; i < 20; i++)
    history.record({ type: "executorLost", executor: String(i), reason: "killed", time: 0 });
  history.record({ type: "warning", cause: "rounded", message: `2 of ${HOSTILE} were rounded`, time: 0 });
  const html = pageOf(history);
  expect(findingsIn(html)).toMatchObject([
    { kind: "Warning", text: `Warning 2 of ${HOSTILE} were rounded` },
    { kind: "Slow" },
    { kind: "Lost executor", text: expect.stringContaining("The same 19 more times") },
  ]);
  expect(html).not.toContain("<img");
});

test("findings are ranked by the time at stake, and those past the first ten can be unfolded", () => {
  const history = historyOf(
    [14, 1, 4],
    ({ jobId, partition }) => ({ ms: partition === 0 ? 2000 + 1000 * ((jobId * 5) % 14) : 1 }),
    (jobId) => `count at main.ts:${jobId}`,
  );
  const html = pageOf(history);
  const seconds = findingsIn(html).map(({ text }) => Number(/worked for (\d+)s/.exec(text)[1]));
  expect(seconds).toEqual(Array.from({ length: 14 }, (_, i) => 15 - i));
  expect(html).toContain("<summary>4 more findings</summary>");
});

test("the optimiser's notes are shown as text and once each, what was not applied first, with the counts", () => {
  const history = new History("app", true);
  const note = (isApplied, text) => ({ rule: "json-fields", isApplied, place: `map at ${HOSTILE}:3`, text });
  const others = Array.from({ length: 40 }, (_, i) => note(true, `Reads field ${i}.`));
  const stage = { name: "count", notes: [...others, note(false, `${HOSTILE} escapes.`)] };
  const optimizer = { stages: [stage, stage], counts: { "json-fields": 12345 } };
  history.record({ type: "jobStart", jobId: 0, name: "count", time: 0 });
  history.record({ type: "jobEnd", jobId: 0, outcome: "succeeded", optimizer, time: 1 });
  const text = pageOf(history);
  expect(text).toMatch(
    />not applied<.*<code>map at &#60;img .*:3<\/code> &#60;img .* escapes\..*Reads field 0\./s,
  );
  expect(text).not.toContain("<img");
  expect(text).toContain("And 11 more notes.");
  expect(text).toContain("json-fields 12,345");
});
