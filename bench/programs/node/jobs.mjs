import { appendFileSync, createReadStream, mkdirSync, readdirSync, readFileSync } from "node:fs";
import { createInterface } from "node:readline";

export async function wordCount(input) {
  const counts = new Map();
  for await (const line of lines(`${input}/text.txt`)) {
    for (const word of line.split(" ")) add(counts, word, 1);
  }
  return counts;
}

export async function logs(input) {
  const bytes = new Map();
  for await (const line of lines(`${input}/logs.jsonl`)) {
    const request = JSON.parse(line);
    if (request.status === 200) add(bytes, request.path, request.bytes);
  }
  return bytes;
}

export async function sort(input, saved) {
  const records = [];
  for await (const line of lines(`${input}/records.txt`)) records.push({ key: line.slice(0, 10), line });
  records.sort((a, b) => (a.key < b.key ? -1 : a.key > b.key ? 1 : 0));
  mkdirSync(saved);
  for (let start = 0; start < records.length; start += 10_000) {
    const batch = records.slice(start, start + 10_000).map(({ line }) => `${line}\n`);
    appendFileSync(`${saved}/part-00000`, batch.join(""));
  }
}

export async function join(input) {
  const countries = new Map();
  for await (const line of lines(`${input}/customers.csv`)) {
    const f = line.split(",");
    countries.set(Number(f[0]), f[2]);
  }
  const cents = new Map();
  for await (const line of lines(`${input}/orders.csv`)) {
    const f = line.split(",");
    const country = countries.get(Number(f[1]));
    if (country !== undefined) add(cents, country, Number(f[4]));
  }
  return cents;
}

export async function pageRank(input) {
  const links = new Map();
  for await (const line of lines(`${input}/edges.txt`)) {
    const f = line.split(" ");
    append(links, Number(f[0]), Number(f[1]));
  }
  let ranks = new Map(Array.from(links.keys(), (page) => [page, 1]));
  for (let round = 0; round < 10; round++) {
    const sums = new Map();
    for (const [page, targets] of links) {
      const rank = ranks.get(page);
      if (rank !== undefined) for (const target of targets) add(sums, target, rank / targets.length);
    }
    for (const [page, sum] of sums) sums.set(page, 0.15 + 0.85 * sum);
    ranks = sums;
  }
  return ranks;
}

export function startUp() {
  return [["sum", [1, 2, 3, 4, 5, 6, 7].map((n) => n * n).reduce((a, b) => a + b)]];
}

export async function objectRecords(input) {
  const byCustomer = new Map();
  for await (const line of lines(`${input}/orders.csv`)) {
    const f = line.split(",");
    const order = {
      id: Number(f[0]),
      customer: Number(f[1]),
      product: f[2],
      day: Number(f[3]),
      cents: Number(f[4]),
    };
    append(byCustomer, order.customer, order);
  }
  return Array.from(byCustomer, ([customer, orders]) => {
    const latest = orders.sort((a, b) => b.id - a.id).slice(0, 3);
    return [customer, latest.reduce((sum, order) => sum + order.cents, 0)];
  });
}

export async function tupleKeys(input) {
  const cents = new Map();
  for await (const line of lines(`${input}/orders.csv`)) {
    const f = line.split(",");
    add(cents, `${f[2]},${f[3]}`, Number(f[4]));
  }
  return cents;
}

export function smallFiles(input) {
  const counts = new Map();
  for (const name of readdirSync(input)) {
    for (const line of readFileSync(`${input}/${name}`, "utf8").trimEnd().split("\n")) {
      for (const word of line.split(" ")) add(counts, word, 1);
    }
  }
  return counts;
}

function lines(path) {
  return createInterface({ input: createReadStream(path), crlfDelay: Number.POSITIVE_INFINITY });
}

function add(sums, key, amount) {
  sums.set(key, (sums.get(key) ?? 0) + amount);
}

function append(groups, key, value) {
  const group = groups.get(key);
  if (group) group.push(value);
  else groups.set(key, [value]);
}
