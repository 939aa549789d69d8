import { execFile } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { promisify } from "node:util";
import { expect, onTestFinished, test } from "vitest";
import { Referee, runJobs } from "../src/compare.js";
import { besideDuckdb } from "../src/suites/beside-duckdb.js";
import { spelledContenders, spellings } from "../src/suites/spellings.js";
import { OFF_AND_ON, unfit } from "../src/suites/unfit.js";
import { UNWATCHED_AND_WATCHED, watching } from "../src/suites/watching.js";

const MAIN = fileURLToPath(new URL("../src/main.ts", import.meta.url));

function testCache() {
  const cache = mkdtempSync(join(tmpdir(), "rdd-bench-"));
  onTestFinished(() => rmSync(cache, { recursive: true }));
  return cache;
}

/** Starts one process for each contender, rather than for each job. */
async function expectAgreement(jobs, contenders, cacheDir) {
  const referees = jobs.map(() => new Referee());
  for (const contender of contenders) {
    const runs = await runJobs(jobs, contender, { scale: 0.0002, cores: 1, cacheDir });
    expect(runs).toHaveLength(jobs.length);
    for (const [i, { answer }] of runs.entries()) referees[i].check(contender.label, answer);
  }
}

async function bench(...args) {
  const cache = testCache();
  const json = join(cache, "results.json");
  const flags = ["--scale=0.001", "--runs=1", "--cores=2", `--cache=${cache}`, `--json=${json}`];
  const { stdout } = await promisify(execFile)(process.execPath, ["--import=tsx", MAIN, ...flags, ...args], {
    env: { ...process.env, SPARK_HOME: "" },
  });
  return { stdout, results: Object.values(JSON.parse(readFileSync(json, "utf8")).results).flat() };
}

test("rdd-ts, the Node script and DuckDB agree on every job, and missing peers are reported as skipped", async () => {
  const { stdout, results } = await bench();
  expect(results.filter(({ label, samples }) => label === "rdd-ts" && samples.length === 1)).toHaveLength(12);
  expect(results.filter(({ label, samples }) => label === "node" && samples.length === 1)).toHaveLength(11);
  expect(results.filter(({ label, samples }) => label === "duckdb" && samples.length === 1)).toHaveLength(10);
  expect(stdout).toContain("Skipped spark: set SPARK_HOME");
});

test("the memory suite's answers are those that its generator foretells", async () => {
  const { results } = await bench("memory");
  expect(results.map(({ samples }) => samples.length)).toEqual(Array(12).fill(1));
});

test("the lake suite's answers agree", async () => {
  const { results } = await bench("lake");
  const ran = results.filter(({ samples }) => samples.length === 1).map(({ label }) => label);
  const onS3 = process.env.MINIO_HOME ? ["disk", "S3"] : [];
  expect(ran).toEqual([...Array(4).fill(["rdd-ts", "duckdb"]).flat(), "gzip", "zstd", ...onS3]);
});

test("every spelling of a job gives its answer", async () => {
  const cacheDir = testCache();
  await expectAgreement(spellings.jobs, await spelledContenders({ cacheDir }), cacheDir);
});

test("the jobs that no rule fits give the same answers without the optimiser", () =>
  expectAgreement(unfit.jobs, OFF_AND_ON, testCache()));

test("the classic jobs give the same answers while they are watched", () =>
  expectAgreement(watching.jobs, UNWATCHED_AND_WATCHED, testCache()));

test("the share of DuckDB's speed has the geometric mean of the five jobs over text", () => {
  const results = besideDuckdb.jobs.flatMap(({ name: job }) => [
    { job, label: "rdd-ts", samples: [{ wallSeconds: job === "sort" || job === "q6" ? 64 : 2 }] },
    { job, label: "duckdb", samples: [{ wallSeconds: 1 }] },
  ]);
  expect(besideDuckdb.conclude(results)).toMatch(/logs .* 0\.50 .*geometric mean of those 5[ |]+0\.25 /s);
  expect(besideDuckdb.conclude(results.slice(2))).not.toContain("mean");
});

test("the hundredfold sort is checked in the same way", async () => {
  const { results } = await bench("hundredfold");
  expect(results.map(({ samples }) => samples.length)).toEqual([1]);
});

test.each([
  [{ a: 1, b: 3 }, '"b" is 3, not 2'],
  [{ a: 1, c: 2 }, '"b" is missing'],
  [{ a: 1 }, "1 keys, not 2"],
  [{}, "empty"],
])("the answer %j is refused", (answer, message) => {
  const referee = new Referee();
  referee.check("first", new Map(Object.entries({ a: 1, b: 2 })));
  expect(() => referee.check("second", new Map(Object.entries(answer)))).toThrow(message);
});
