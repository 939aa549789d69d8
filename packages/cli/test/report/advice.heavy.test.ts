// Each test provokes a finding, does as its advice says, and sees the finding go.
import { gzipSync } from "node:zlib";
import { expect, test } from "vitest";
import { HOT_JOIN, HOT_SORT, SQUARE_JOIN } from "./programs.js";
import { reportOf } from "./support.js";

/** Gives what `pattern` finds in the advice of the one finding of a kind. */
async function advised(kind: string, pattern: RegExp, program: string, settings = {}) {
  const { findings, stdout, stderr } = await reportOf(program, settings);
  const found = findings.filter((finding) => finding.kind === kind);
  expect(found, stderr + JSON.stringify(findings)).toMatchObject([
    { advice: expect.stringMatching(pattern) },
  ]);
  return { stdout, words: pattern.exec(found[0].advice).slice(1) };
}

/** Gives what the program printed. */
async function cured(program: string, settings = {}) {
  const { code, findings, stdout, stderr } = await reportOf(program, settings);
  expect({ code, findings }, stderr).toEqual({ code: 0, findings: [] });
  return stdout;
}

const SUM = "console.log((await joined.map(([, [a]]) => a).collect()).reduce((a, b) => a + b));";

test("a hot key with a small other side: broadcast it", async () => {
  const { stdout, words } = await advised(
    "Hot key",
    /table with (sc\.broadcast\(.*\)), and look each key up in a flatMap/,
    `${HOT_JOIN}const joined = big.join(small);${SUM}`,
  );
  const lookUp = `const table = ${words[0]}; const joined = big.flatMap(([k, a]) => (table.value.get(k) ?? []).map((b) => [k, [a, b]]));`;
  expect(await cured(HOT_JOIN + lookUp + SUM)).toBe(stdout);
});

test("a hot key that is an array: broadcast by its text", async () => {
  const sides = (key) =>
    `${HOT_JOIN}const [large, few] = [big, small].map((side) => side.map(([k, v]) => [${key}([k, 1]), v]));`;
  const pattern = /table with (sc\.broadcast\(.*\)), and look.* into text, as with (JSON\.stringify)/;
  const { stdout, words } = await advised(
    "Hot key",
    pattern,
    `${sides("")}const joined = large.join(few);${SUM}`,
  );
  const lookUp = `const table = ${words[0].replace("small", "few")};
    const joined = large.flatMap(([k, a]) => (table.value.get(k) ?? []).map((b) => [k, [a, b]]));`;
  expect(await cured(sides(words[1]) + lookUp + SUM)).toBe(stdout);
});

test("a hot key of two large sides: filter it, or join it apart", async () => {
  const sides = `const left = sc.range(0, 400_000, 1, 4).map((i) => [i % 10 < 7 ? -1 : i * 7 % 399_989, i]);
    const right = sc.range(-1, 400_000, 1, 4).map((i) => [i, i]); const isHot = ([k]) => k === -1, isCold = ([k]) => k !== -1;`;
  const { stdout } = await advised(
    "Hot key",
    /filter it out of both sides.*union: broadcast/,
    `${sides} const joined = left.join(right, 7);${SUM}`,
  );
  const cold = "left.filter(isCold).join(right.filter(isCold), 7)";
  await cured(`${sides} const joined = ${cold};${SUM}`);
  const apart = `const few = sc.broadcast(await right.filter(isHot).values().collect());
    const joined = ${cold}.union(left.filter(isHot).flatMap(([k, a]) => few.value.map((b) => [k, [a, b]])));`;
  expect(await cured(sides + apart + SUM)).toBe(stdout);
});

test("a join's skewed output: filter the key, reduce one side, or join on more fields", async () => {
  await advised(
    "Join output",
    /filter it out.*reduceByKey.*more fields/,
    `${SQUARE_JOIN}await left.join(right, 7).count();`,
  );
  await cured(`${SQUARE_JOIN}await left.filter(([k]) => k !== -1).join(right, 7).count();
    await left.join(right.reduceByKey(Math.max), 7).count();
    const byDay = (side) => side.map(([k, v]) => [[k, Math.abs(v) % 365], v]); await byDay(left).join(byDay(right), 7).count();`);
});

const PAIRS = `${HOT_SORT}const pairs = rows.map((r) => [r.key, r.id]);`;

test.each([
  ["a sort: break ties", "rows.sortBy((r) => r.key)", /(sortBy\(.*\))\./, (call) => `rows.${call}`],
  [
    "a grouping: combine first",
    "pairs.groupByKey()",
    /with (reduceByKey)/,
    (name) => `pairs.${name}((a, b) => a + b)`,
  ],
  [
    "a partitioning: widen the key",
    "pairs.partitionBy(4)",
    /as in (\[key, id % 16\])/,
    (key) => `pairs.map(([key, id]) => [${key}, id]).partitionBy(4)`,
  ],
])("a hot key of %s", async (_, before, pattern, after) => {
  const { words } = await advised("Hot key", pattern, `${PAIRS} await ${before}.count();`);
  await cured(`${PAIRS} await ${after(words[0])}.count();`);
});

test("keys that share a partition: a prime number of partitions, or none of the program's own partitioner", async () => {
  const grouped = (by) =>
    `await sc.range(0, 200_000).map((i) => [i % 50 ? 8 * i : i + 1, i]).groupByKey(${by}).count();`;
  const { words } = await advised("Skew", /prime number of partitions, such as (\d+)/, grouped(8));
  await cured(grouped(words[0]));
  await advised(
    "Skew",
    /give a number of partitions in its place/,
    grouped("{ numPartitions: 5, getPartition: (k) => (k % 8 ? 1 : 0) }"),
  );
  await cured(grouped(5));
});

test("ranges that were made for other keys: sort", async () => {
  const pairs = "const pairs = sc.range(0, 200_000, 1, 4).map((i) => [i, i]);";
  const other = "await sc.range(0, 4000, 1, 4).map((i) => [i, i]).sortByKey().getPartitioner()";
  await advised("Skew", /Use sortByKey on this RDD/, `${pairs} await pairs.partitionBy(${other}).count();`);
  await cured(`${pairs} await pairs.sortByKey().count();`);
});

test("very large records: keep only the fields that are needed", async () => {
  const rows =
    'const rows = sc.range(0, 400).map((i) => [i, { id: i, body: String(i).padEnd(i % 4 ? 10 : 200_000, "x") }]);';
  await advised("Skew", /map them to the fields/, `${rows} await rows.groupByKey(4).count();`);
  await cured(`${rows} await rows.map(([k, { id }]) => [k, { id }]).groupByKey(4).count();`);
});

test.each([
  ["sort", (n) => `pairs.sortByKey(true, ${n})`],
  ["grouping", (n) => `pairs.groupByKey(${n})`],
  ["aggregation", (n) => `pairs.reduceByKey((a, b) => a + b, ${n})`],
  ["join", (n) => `pairs.join(pairs.mapValues((v) => v.length), ${n})`],
])("a plain spill in a %s: the size to try, or the partitions", async (_, operator) => {
  const program = (n) =>
    `const pairs = sc.range(0, 600_000, 1, 4).map((i) => ["k" + (i * 7919) % 600_011, "v" + i]); await ${operator(n)}.foreach(() => {});`;
  const little = { flags: ["--executor-memory=32m"] };
  const pattern =
    /budget is 32 MiB\. Try --executor-memory (\w+), or executorMemory: "(\w+)".* (\d+) partitions in place of 2/;
  const [flag, option, partitions] = (await advised("Spill", pattern, program(2), little)).words;
  expect([option, Number.parseInt(flag, 10) <= 512]).toEqual([flag, true]);
  await cured(program(2), { flags: ["--executor-memory", flag] });
  await cured(program(partitions), little);
});

test("a spill for one key: the size to try, since more partitions do not help", async () => {
  const program = (n) => `${HOT_SORT}await rows.sortBy((r) => r.key, true, ${n}).count();`;
  const pattern = /executorMemory: "(\w+)".*More partitions will not help/;
  const little = { options: { executorMemory: "32m" } };
  const { words } = await advised("Spill", pattern, program(4), little);
  await advised("Spill", pattern, program(64), little);
  expect((await reportOf(program(4), { options: { executorMemory: words[0] } })).kinds).toEqual(["Hot key"]);
});

/** 1 ms for each record. */
const WORK = ".foreach(() => { for (const end = performance.now() + 1; performance.now() < end; ); })";
const lines = (n) => "a line of text\n".repeat(n);

test("uneven files: more partitions, or a compression that can be split", async () => {
  const small = Object.fromEntries([1, 2, 3].map((i) => [`in/small-${i}.txt`, lines(50)]));
  const read = (options) => `await sc.textFile("in", { ${options} })${WORK};`;
  const files = { ...small, "in/large.txt": lines(2000) };
  const { words } = await advised(
    "Skew",
    /Give textFile at main\.mjs:3 (minPartitions: \d+)/,
    read("minPartitions: 1"),
    { files },
  );
  await cured(read(words[0]), { files });
  await advised("Skew", /cannot be split\. Store it as several files, or uncompressed/, read(words[0]), {
    files: { ...small, "in/large.gz": gzipSync(lines(2000)) },
  });
});

test("an uneven cache or collection: repartition it, or cut it evenly", async () => {
  const kept = (spread) =>
    `const kept = sc.range(0, 8000, 1, 4).filter((i) => i < 2000 || i % 100 === 0)${spread}.cache(); await kept.count(); await kept${WORK};`;
  const { words } = await advised(
    "Skew",
    /Call (repartition\(\d+\)) on filter at main\.mjs:3 before it is cached/,
    kept(""),
  );
  await cured(kept(`.${words[0]}`));
  const united = (n) => `await sc.range(0, 2000, 1, ${n}).union(sc.range(0, 60, 1, 3))${WORK};`;
  await cured(united((await advised("Skew", /into about (\d+) partitions/, united(1))).words[0]));
});

test.each([
  [
    "a shuffle",
    /Give groupByKey at main\.mjs:3 (\d+) partitions/,
    (n = 1) => `sc.range(0, 1200).keyBy((i) => i).groupByKey(${n})`,
  ],
  [
    "coalesce",
    /Use (repartition) in place of coalesce/,
    (name = "coalesce") => `sc.range(0, 1200, 1, 4).map(() => spin(1)).${name}(1).filter(() => false)`,
  ],
])("cores left idle by %s", async (_, pattern, rdd) => {
  const { words } = await advised("Idle cores", pattern, `await ${rdd()}${WORK};`);
  await cured(`await ${rdd(words[0])}${WORK};`);
});

test("a slow task: spread its costly records, or cut its one record up", async () => {
  const costly = (spread) => `await sc.range(0, 400, 1, 4)${spread}.foreach((i) => i < 100 && spin(15));`;
  const { words } = await advised("Slow", /call (repartition\(\d+\)) before the costly step/, costly(""));
  await cured(costly(`.${words[0]}`));
  await advised(
    "Slow",
    /Cut its work into several records/,
    "await sc.parallelize([1500, 1, 1], 3).foreach(spin);",
  );
  await cured("await sc.parallelize([500, 500, 500, 1, 1], 5).foreach(spin);");
});

test("a first task that loads something: perExecutor, and then less start-up", async () => {
  const using = (model) => `await sc.range(0, 400, 1, 8).foreach(() => ${model});`;
  await advised(
    "Slow",
    /do that in perExecutor, which counts as start-up/,
    using("(globalThis.model ??= [spin(1200)])"),
  );
  const loading = (ms) => `const model = perExecutor(() => spin(${ms})); ${using("model.value")}`;
  await advised("Start-up", /Do less there/, loading(1200));
  expect((await reportOf(loading(1200))).kinds).toEqual(["Start-up"]);
  await cured(loading(100));
});

test("a stuck task: a time limit on its call, or an end to its loop", async () => {
  const stopped = ".count({ signal: AbortSignal.timeout(2500) }).catch((error) => console.log(error.name));";
  const asking = (options) => `const tried = new Set(); await sc.range(0, 4, 1, 4).mapAsync((i) =>
    new Promise((done) => setTimeout(done, i === 2 && !tried.has(i) && tried.add(i) ? 60_000 : 0)), ${options})${stopped}`;
  await advised("Stuck", /give mapAsync at main\.mjs:3 a timeoutMs and retries/, asking("{}"));
  expect(await cured(asking("{ timeoutMs: 100, retries: 1 }"))).toBe("");
  const halving = (test) => `await sc.range(0, 4, 1, 4).map((n) => { while (${test}) n /= 2; })${stopped}`;
  await advised("Stuck", /a loop, a regular expression or a wait that never ends/, halving("n % 2 === 0"));
  expect(await cured(halving("n > 0 && n % 2 === 0"))).toBe("");
});

test("an error: filter its records out, or try the call again in mapAsync", async () => {
  const parsed = (filter) =>
    `await sc.parallelize(["1", "", "2"])${filter}.map((text) => JSON.parse(text)).count();`;
  await advised("Failure", /filter such records out/, parsed(""));
  await cured(parsed(".filter(Boolean)"));
  const call =
    'async () => { if (!globalThis.isWarm) { globalThis.isWarm = true; throw new Error("busy"); } }';
  await advised("Retry", /mapAsync with retries/, `await sc.range(4).mapAsync(${call}).count();`);
  await cured(`await sc.range(4).mapAsync(${call}, { retries: 1 }).count();`);
});

test("a call that times out: a larger timeoutMs", async () => {
  const waiting = (ms) =>
    `await sc.range(2).mapAsync(() => new Promise((done) => setTimeout(done, 300)), { timeoutMs: ${ms}, retries: 0 }).count();`;
  await advised("Failure", /a larger timeoutMs/, waiting(20));
  await cured(waiting(20_000));
});

test("an exit code with no error to be seen: throw it again", async () => {
  const handled = (how) => `try { JSON.parse("{"); } catch (error) { ${how}; }`;
  await advised("Failure", /have it throw that again/, handled("process.exit(3)"));
  const { findings } = await reportOf(handled("throw error"));
  expect(findings).toMatchObject([{ text: expect.stringMatching(/SyntaxError at main\.mjs:3/) }]);
});
