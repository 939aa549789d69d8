import { execFile } from "node:child_process";
import { readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { promisify } from "node:util";
import { expect, test } from "vitest";

const path = (name) => fileURLToPath(new URL(`../${name}`, import.meta.url));

async function run(example, ...args) {
  const command = [
    path("../packages/cli/dist/rdd.js"),
    "run",
    path(example),
    "--master=local[2]",
    "--",
    ...args,
  ];
  const { stdout } = await promisify(execFile)(process.execPath, command);
  return stdout.trimEnd().split("\n");
}

test("word count agrees with a plain count", async () => {
  const counts = new Map();
  for (const [word] of readFileSync(path("../LICENSE"), "utf8").toLowerCase().matchAll(/\w+/g)) {
    counts.set(word, (counts.get(word) ?? 0) + 1);
  }
  const expected = [...counts].sort(([a, m], [b, n]) => n - m || a.localeCompare(b)).slice(0, 10);
  const lines = await run("word-count.ts");
  expect(lines.map((line) => line.trim())).toEqual(expected.map(([word, count]) => `${count} ${word}`));
});

test("word count reads the files it is given", async () => {
  const lines = await run("word-count.ts", path("data/links.txt"), path("data/links.txt"));
  expect(lines.map((line) => line.trim())).toEqual(["10 docs", "10 home", "6 blog", "4 api", "2 legal"]);
});

test("log analysis", async () => {
  expect(await run("log-analysis.ts")).toEqual([
    "/: 3 requests, 0 failed, 10 ms on average",
    "/cart: 2 requests, 1 failed, 60 ms on average",
    "/search: 4 requests, 1 failed, 330 ms on average",
    "visitors: 4, unreadable lines: 1",
  ]);
});

test("join", async () => {
  expect(await run("join.ts")).toEqual(["Japan: 349.99", "Kenya: 105.15", "unknown: 12.50"]);
});

test("PageRank agrees with a plain iteration", async () => {
  const links = readFileSync(path("data/links.txt"), "utf8")
    .trim()
    .split("\n")
    .map((line) => line.split(" "));
  const pages = [...new Set(links.flat())];
  let ranks = new Map(pages.map((page) => [page, 1]));
  for (let round = 0; round < 10; round++) {
    const next = new Map(pages.map((page) => [page, 0.15]));
    for (const [from, to] of links) {
      const degree = links.filter(([other]) => other === from).length;
      next.set(to, next.get(to) + (0.85 * ranks.get(from)) / degree);
    }
    ranks = next;
  }
  const expected = [...ranks]
    .sort((a, b) => b[1] - a[1])
    .map(([page, rank]) => `${page}: ${rank.toFixed(3)}`);
  expect(await run("pagerank.ts")).toEqual(expected);
});

test("k-means finds the middle of each cluster", async () => {
  expect(await run("k-means.ts")).toEqual(["0.00, 0.00", "4.00, 12.00", "10.00, 2.00"]);
});
