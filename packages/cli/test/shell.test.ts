import { expect, test } from "vitest";
import { project, rdd } from "./support.js";

test("follows a script line by line, awaiting each, until an error", async () => {
  const script = [
    "const rdd = sc.parallelize([1,2,3,4,5,6,7], 4)",
    "rdd.coalesce(3).glom().collect()",
    "rdd.repartition(3).glom().collect()",
    "const n = await rdd.count()",
    "rdd.map((x) => {",
    "  return x * n }).sum()",
    "sc.textFile('missing').count()",
    "'not reached'",
  ];
  const { code, stdout } = await rdd("shell --master local --compat spark-1.4", project(), script.join("\n"));
  expect(stdout.split("\n")).toEqual([
    "[ [ 1 ], [ 2, 3 ], [ 4, 5, 6, 7 ] ]",
    "[ [ 5, 6 ], [ 1, 2, 7 ], [ 3, 4 ] ]",
    "196",
    "Uncaught InputError: input path does not exist: missing",
    "",
  ]);
  expect(code).toBe(1);
});
