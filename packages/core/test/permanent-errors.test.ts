import { createRequire } from "node:module";
import { TaskError } from "@rdd-ts/core";
import { bernoulliSampler, DistinctCounter, HashPartitioner, RangePartitioner } from "@rdd-ts/partitioners";
import { expect, test } from "vitest";
import { sharedContext } from "./support/context.js";

const sc = sharedContext();
const require = createRequire(import.meta.url);
const ABSENT = "rdd-ts-absent-package";
const THROWING = "data:text/javascript,throw new Error(`busy`)";

class Vault {
  #code = 1;
  open() {
    return this.#code;
  }
}

class Branded {
  #brand = true;
  static is(value) {
    return #brand in value;
  }
}

function cyclic() {
  const key = [];
  key.push(key);
  return key;
}

const numbers = () => sc.parallelize([1, 2, 3], 1);
const collect = (make) => () => numbers().map(make).collect();
const group = (makeKey) => () => numbers().keyBy(makeKey).groupByKey(2).count();
const sort = (makeKey) => () => numbers().keyBy(makeKey).sortByKey().collect();

async function failureOf(job) {
  const error = await job().catch((thrown) => thrown);
  expect(error).toBeInstanceOf(TaskError);
  return error;
}

test.each([
  ["a symbol as a key", group(() => Symbol()), "TypeError", /symbol/],
  ["a Map as a key", group(() => new Map()), "TypeError", /Map as a key/],
  ["a cyclic key", group(() => cyclic()), "TypeError", /cyclic/],
  ["a key with private fields", group(() => new Vault()), "TypeError", /Vault.*#private/],
  ["keys that cannot be compared", sort(() => new Set()), "TypeError", /Set as a key/],
  [
    "a missing sampling fraction",
    () =>
      numbers()
        .keyBy(String)
        .sampleByKey(false, new Map([["1", 1]]), 7)
        .count(),
    "RangeError",
    /no sampling fraction/,
  ],
  ["a key for no partitions", collect((n) => new HashPartitioner(0).getPartition(n)), "RangeError", /is 0/],
  ["a bad number of partitions", collect((n) => new HashPartitioner(-n)), "RangeError", /whole number/],
  ["bounds out of order", collect(() => new RangePartitioner([2, 1])), "RangeError", /ascending/],
  ["a bad fraction", collect(() => bernoulliSampler(2, 0)), "RangeError", /from 0 to 1/],
  ["a bad seed", collect(() => bernoulliSampler(0.5, 0.5)), "RangeError", /seed/],
  [
    "counters that do not match",
    collect(() => new DistinctCounter(0.1).merge(new DistinctCounter(0.01))),
    "RangeError",
    /cannot merge/,
  ],
  ["a function in a record", collect(() => ({ run: () => 1 })), "TypeError", /is a function/],
  ["a symbol in a record", collect(() => [Symbol()]), "TypeError", /is a symbol/],
  ["a promise as a record", collect(() => [Promise.resolve()]), "TypeError", /is a promise/],
  ["a record with private state", collect(() => new Vault()), "TypeError", /#private/],
  ["a record whose class cannot travel", collect(() => new Branded()), "ShippingError", /#brand/],
  ["a package that require cannot find", collect(() => require(ABSENT)), "Error", /Cannot find/],
  ["a package that cannot be resolved", collect(() => require.resolve(ABSENT)), "Error", /Cannot find/],
  [
    "a package that import cannot find",
    () =>
      numbers()
        .mapAsync(() => import(ABSENT))
        .count(),
    "Error",
    /Cannot find/,
  ],
])("%s fails on the first attempt", async (_, job, name, message) => {
  expect(await failureOf(job)).toMatchObject({
    attempts: 1,
    cause: { name, message: expect.stringMatching(message) },
  });
});

test.each([
  ["the program's own TypeError", collect((n) => n.missing.field)],
  [
    "a getter that throws as its record is sent",
    collect(() => ({
      get field() {
        throw new Error("busy");
      },
    })),
  ],
  [
    "a module that throws as it loads",
    () =>
      numbers()
        .mapAsync(() => import(THROWING))
        .count(),
  ],
])("%s is tried four times", async (_, job) => {
  expect((await failureOf(job)).attempts).toBe(4);
});
