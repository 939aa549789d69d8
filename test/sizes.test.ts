import { expect, test } from "vitest";
import { bytesIn } from "../common/sizes.js";

test.each([
  ["0", 0],
  ["12 B", 12],
  ["12.9", 12],
  ["1.1k", 1126],
  [" 256m ", 256 * 2 ** 20],
  ["1.5 GiB", 1.5 * 2 ** 30],
  ["2TB", 2 ** 41],
  ["1p", 2 ** 50],
  ...["", "m", "-1", "1e3", ".5k", "1ib", "1ki", "1 k b", "lots"].map((text) => [text, undefined]),
])("%j is %s bytes", (text, bytes) => {
  expect(bytesIn(text as string)).toBe(bytes);
});

test("the default unit is for a bare number only", () => {
  expect(["2", "2b", "2k"].map((text) => bytesIn(text, "m"))).toEqual([2 * 2 ** 20, 2, 2048]);
});
