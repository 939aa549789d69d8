import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect } from "vitest";
import { History } from "../../src/ui/jobs/history.js";
import { page } from "../../src/ui/report/page.js";
import { project, RDD, rdd, start } from "../support.js";

export const HOSTILE = `<img src=x onerror="document.title='hacked'">`;

/** Two lines, so that a program's own begin at line 3. */
export function preamble(options = {}) {
  return `import { perExecutor, SparkContext, TaskContext } from "@rdd-ts/core"; const spin = (ms) => { for (const end = Date.now() + ms; Date.now() < end; ); };
const sc = new SparkContext(${JSON.stringify({ master: "local[2]", ...options })});\n`;
}

export function textOf(markup: string) {
  const text = markup
    .replace(/<(p|pre|br|figure|td|th|tr|small|h\d|span)\b[^>]*>/g, " ")
    .replace(/<[^>]*>/g, "");
  return text
    .replace(/&#(\d+);/g, (_, code) => String.fromCharCode(code))
    .replace(/\s+/g, " ")
    .trim();
}

/** The findings at the top of a page, in their order. Each must link to a place that the page has. */
export function findingsIn(html: string) {
  return [...html.matchAll(/<li class="finding .*?<\/li>/gs)].map(([item]) => {
    const link = /href="#(.*?)"/.exec(item)?.[1];
    if (link) expect(html).toContain(`id="${link}"`);
    const advice = textOf(/<p class="advice">.*?<\/p>/s.exec(item)?.[0] ?? "");
    return { kind: /class="kind">(.*?)</.exec(item)[1], text: textOf(item), advice, link };
  });
}

export function reportIn(folder: string) {
  const file = join(folder, "r.html");
  const html = readFileSync(file, "utf8");
  const findings = findingsIn(html);
  return { file, html, findings, kinds: findings.map(({ kind }) => kind) };
}

/** Runs a program, whose lines follow the preamble, and reads its report. */
export async function reportOf(
  lines: string,
  { options = {}, flags = [], files = {}, name = "main.mjs" } = {},
) {
  const folder = project({ ...files, [name]: preamble(options) + lines });
  const result = await rdd(["run", name, "--report", "r.html", ...flags], folder);
  return { ...result, ...reportIn(folder) };
}

/** Starts `rdd` with the live page, and waits for its address. */
export async function startLive(folder: string, ...args: string[]) {
  const running = start(folder, [process.execPath, RDD, ...args, "--ui"]);
  await expect.poll(() => running.output.stderr, { timeout: 60_000 }).toMatch(/Live report at \S+\n/);
  return { ...running, url: /Live report at (\S+)/.exec(running.output.stderr)[1] };
}

/** Made-up events, for more jobs and tasks than a test can run. `taskOf` may give a task its `ms`, `metrics` or `error`. */
export function historyOf(
  [jobs, stages, tasks]: number[],
  taskOf = (_) => ({}),
  nameOf = (_) => "join at main.ts:5",
) {
  const history = new History("app", true);
  let [time, taskId] = [0, 0];
  const record = (type, facts) => history.record({ type, time, outcome: "succeeded", ...facts });
  for (let jobId = 0; jobId < jobs; jobId++) {
    record("jobStart", { jobId, name: nameOf(jobId), description: nameOf(jobId) });
    for (let stageId = jobId * stages; stageId < (jobId + 1) * stages; stageId++) {
      const facts = { jobId, stageId, name: nameOf(jobId), numPartitions: tasks, numTasks: tasks };
      record("stageStart", { ...facts, parentIds: [stageId - 1] });
      for (let partition = 0; partition < tasks; partition++, taskId++) {
        const task = { taskId, stageId, partition, attempt: 0, executor: String(partition % 8) };
        const { ms = 1, metrics = { recordsRead: 10 }, error } = taskOf({ jobId, stageId, partition });
        record("taskStart", task);
        time += ms;
        record("taskEnd", { ...task, ...(error ? { outcome: "failed", error } : { metrics }) });
      }
      record("stageEnd", { stageId });
    }
    record("jobEnd", { jobId });
  }
  return history;
}

export function pageOf(history: History) {
  const end = history.jobs.at(-1).end;
  return page({
    title: "main.ts",
    start: 0,
    end,
    outcome: "succeeded",
    histories: new Map([[0, history]]),
    faults: [],
  });
}
