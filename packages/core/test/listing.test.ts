import { expect, test } from "vitest";
import { observe, testContext, testFile, testFolder } from "./support/context.js";

test("a folder of only hidden files warns once, and an empty result does not", async () => {
  const sc = testContext();
  const [hidden, empty] = [testFolder(), `${testFolder()}/out`];
  testFile("_data.txt", "a", hidden);
  await sc.emptyRDD().saveAsTextFile(empty);
  const { result, ofType } = await observe(sc, () =>
    Promise.all([hidden, hidden, empty].map((path) => sc.textFile(path).count())),
  );
  expect(result).toEqual([0, 0, 0]);
  expect(ofType("warning").map(({ message }) => message)).toEqual([
    expect.stringContaining(`${hidden} holds only hidden entries, such as _data.txt`),
  ]);
});
