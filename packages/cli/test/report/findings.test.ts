import { expect, test } from "vitest";
import { pressCtrlC } from "../../../../test/support/platform.js";
import { project, RDD, rdd, start } from "../support.js";
import { HOT_JOIN, HOT_SORT, SQUARE_JOIN } from "./programs.js";
import { preamble, reportIn, reportOf, textOf } from "./support.js";

const shareIn = (text: string) => Number(/about (\d+)%/.exec(text)[1]);
const JOINED = `${HOT_JOIN}await big.join(small).foreach(() => {});\nawait big.join(small).count();`;

test("a join's computed hot key is named with its share and a remedy, unless the optimiser has dealt with it", async () => {
  const { findings, kinds } = await reportOf(JOINED);
  expect(kinds).toEqual(["Hot key", "Handled"]);
  expect(findings[0].text).toMatch(/The key 'unknown' has about \d+% of the records of join at main\.mjs:5/);
  expect(findings[0].advice).toMatch(/only 997 records.*sc\.broadcast/);
  expect(findings[1].text).toMatch(
    /orders.*The key 'unknown' .* join at main\.mjs:6\. The optimiser broadcast/,
  );
  for (const { text } of findings) expect(Math.abs(shareIn(text) - 70)).toBeLessThanOrEqual(2);
});

test("with private records, no key is on the page", async () => {
  const program = `${JOINED}\n${SQUARE_JOIN.replace("-1", '"sec" + "ret"')}await left.join(right, 8).count();`;
  const { html, findings, kinds } = await reportOf(program, { options: { recordsInErrors: false } });
  expect(kinds.toSorted()).toEqual(["Handled", "Hot key", "Join output"]);
  for (const { text } of findings) expect(text).toContain("One key, left out as private, has");
  expect(html).not.toMatch(/&#39;unknown|secret/);
});

test("keys are looked at only when somebody is watching", async () => {
  const folder = project({
    "main.mjs": `${preamble()}class Key { constructor(n) { this.n = n; } [Symbol.for("nodejs.util.inspect.custom")]() { console.log("shown"); return "key"; } }
      await sc.range(0, 5000).map((i) => [new Key(1), i]).groupByKey().count();`,
  });
  expect((await rdd("run main.mjs", folder)).stdout).toBe("");
  expect((await rdd("run main.mjs --report r.html", folder)).stdout).toBe("shown\n");
});

test("a join whose output is skewed says so, on a stage named for the join, its RDD and its job", async () => {
  const { findings, kinds } =
    await reportOf(`${SQUARE_JOIN}const visits = left.join(right, 8).setName("pairs of visits");
    sc.setJobDescription("Count the pairs"); await visits.count();`);
  expect(kinds).toEqual(["Join output"]);
  expect(findings[0].text).toMatch(
    /join at main\.mjs:5 → count at main\.mjs:6 pairs of visits Count the pairs/,
  );
  expect(findings[0].text).toMatch(
    /output of join .* is skewed\. The key -1 has 2,500 records on the left and 2,500 on the right, which make 6,250,000 pairs/,
  );
});

test("so does a broadcast join, wherever the key's records lie", async () => {
  const joined = (isHot) =>
    `await sc.range(0, 400_000, 1, 4).map((i) => [${isHot} ? "n/a" : i, i]).join(few).count();`;
  const { findings, kinds, html } =
    await reportOf(`const few = sc.range(0, 400).map((i) => [i % 8 ? i : "n/a", i]);
    ${joined("i < 50_000")}\n${joined("i % 8 === 0")}`);
  expect(kinds).toEqual(["Join output", "Join output"]);
  expect(html).toContain("broadcast-join");
  const pairs =
    /'n\/a' has 50,000 records on the left and 50 on the right, which make 2,500,000 pairs, (.*?)\./;
  expect(findings.map(({ text }) => pairs.exec(text)[1]).toSorted()).toEqual([
    "about 100% of the output, in 4 partitions",
    "all in partition 0",
  ]);
});

test("and a join whose hot key is spread, with the side that all its tasks share counted once", async () => {
  const { findings, html } =
    await reportOf(`const left = sc.range(0, 300_000, 1, 8).map((i) => [i % 10 < 7 ? -1 : i, i]);
    await left.join(sc.range(0, 200_000, 1, 8).map((i) => [i < 12 ? -1 : i, i]), 8).count();`);
  expect(html).toContain("spread-hot-key");
  expect(findings.map(({ text }) => text)).toEqual([
    expect.stringMatching(
      /210,000 records on the left and 12 on the right, which make 2,520,000 pairs, .* in \d+ partitions/,
    ),
  ]);
});

test("a hot key is found in a cache that is joined without a shuffle", async () => {
  const { findings, kinds } =
    await reportOf(`${HOT_JOIN}const kept = big.partitionBy(8).cache(); await kept.count();
    await kept.mapValues(String).join(small).count();
    await kept.cogroup(kept).count();`);
  expect(kinds).toEqual(["Hot key", "Hot key", "Hot key"]);
  const named = findings.map(
    ({ text }) => /'unknown' has about (?:6[89]|7[0-2])% of the records of (\w+)/.exec(text)?.[1],
  );
  expect(named.toSorted()).toEqual(["cogroup", "join", "partitionBy"]);
});

test("a tiny skew does not hide a slow record in its partition", async () => {
  const { kinds } =
    await reportOf(`const pairs = sc.range(0, 4000, 1, 4).map((i) => [i < 2000 ? 0 : i, i]).partitionBy(4);
    await pairs.count(); await pairs.foreach(([, i]) => i === 2004 && spin(1500));`);
  expect(kinds[0]).toBe("Slow");
});

test.each([
  ["records", "rows.sortBy((r) => r.key)"],
  ["bytes", "rows.map((r) => [r.key, String(r.id)]).sortByKey()"],
])("a sort of %s that spills for one key is not told to take more partitions", async (_, sorted) => {
  const { findings } = await reportOf(`${HOT_SORT}await ${sorted}.count();`, {
    flags: ["--executor-memory=32m"],
  });
  const spill = findings.find(({ kind }) => kind === "Spill");
  expect(spill.advice).toMatch(
    /budget is 32 MiB\. Try --executor-memory \d+m.*More partitions will not help\. The key 'same'/,
  );
  const hot = findings.find(({ kind }) => kind === "Hot key");
  expect(Math.abs(shareIn(hot.text) - 80)).toBeLessThanOrEqual(2);
  expect(hot.advice).toContain("break their ties");
});

test("tiny skews are dropped, like ones merged, and a failure comes before all", async () => {
  const skewed = (n) =>
    `await sc.range(0, ${n}, 1, 4).map((i) => [i % 10 ? 0 : i + 1, i]).groupByKey(4).count();`;
  const { findings, kinds } = await reportOf(
    `${Array(12).fill(skewed(5000)).join("\n")}
    for (let i = 0; i < 3; i++) ${skewed(80_000)}
    await sc.range(0, 400_000, 1, 2).map((i) => ["k" + i, i]).groupByKey(2).count();
    await sc.range(1).foreach(() => null.x);`,
    { options: { executorMemory: "32m" } },
  );
  expect([kinds[0], kinds.slice(1).toSorted()]).toEqual(["Failure", ["Hot key", "Spill"]]);
  expect(findings.find(({ kind }) => kind === "Hot key").text).toMatch(
    /main\.mjs:15.*The same 2 more times: Job 1\d, stage/,
  );
});

test("after Ctrl-C the stuck task is named, and it and a failed one keep their place", async () => {
  const folder = project({
    "main.mjs": `${preamble()}let done = 0; sc.subscribe(({ type }) => type === "taskEnd" && ++done === 8 && setTimeout(console.log, 600, "now"));
      await sc.range(0, 8, 1, 8).foreach((i) => { while (i === 5); if (i === 2 && !TaskContext.get().attemptNumber) null.x; });`,
  });
  const { child, output, finished } = start(folder, [
    process.execPath,
    RDD,
    "run",
    "main.mjs",
    "--report=r.html",
  ]);
  await expect.poll(() => output.stdout, { timeout: 60_000 }).toBe("now\n");
  pressCtrlC(child);
  await finished;
  const { html, findings, kinds } = reportIn(folder);
  expect(kinds).toEqual(["Stuck", "Retry"]);
  expect(findings[0].text).toMatch(/Partition 5 had run for \S+ on executor \d when it was stopped/);
  const bars = /<div class="bars">(.*?)<\/div>/.exec(html)[1].split("</i>");
  expect([bars.length - 1, bars[5]]).toEqual([8, '<i class="unfinished" style="height:100%">']);
  expect(textOf(html)).toMatch(/Working time .* in partition 5 .* 2 failed .* 2 succeeded .* 5 unfinished/);
});

test("a slow first task is found, and a slow start-up is told from it", async () => {
  const [slow, setUp] = await Promise.all([
    reportOf("await sc.range(0, 400, 1, 4).foreach((i) => i === 0 && spin(1200));"),
    reportOf(`const model = perExecutor(() => new Promise((done) => setTimeout(done, 1200)));
      await sc.range(0, 400, 1, 8).mapAsync(async () => model.value).count();`),
  ]);
  expect(slow.kinds).toEqual(["Slow"]);
  expect(slow.findings[0].text).toMatch(/Partition 0 worked for 1\.\ds on 100 records/);
  expect(setUp.kinds).toEqual(["Start-up"]);
  expect(setUp.findings[0].text).toMatch(/Executor \d took 1\.\ds/);
});

test("the time that an executor takes to start is measured, and is no slow task", async () => {
  const files = {
    "slow.cjs":
      "if (process.argv[2]?.startsWith('{')) Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 1500);",
  };
  const program = `process.env.NODE_OPTIONS = "--require ./slow.cjs"; await sc.range(0, 8, 1, 8).count();`;
  const { html, kinds } = await reportOf(program, { files });
  expect(kinds).toEqual([]);
  expect(textOf(html)).toMatch(
    /Began at Start-up Working time .* 0 succeeded \d \S+ (1\.[5-9]|[2-9](\.\d)?)s /,
  );
});
