import { setImmediate } from "node:timers/promises";
import { expect, test } from "vitest";
import { explainFault } from "../src/fs/hadoop/faults.js";
import { listDatedFiles } from "../src/splits/list-files.js";

const statusOf = (path: string) => ({ path, length: 1, blockSize: 1, isDirectory: !path.endsWith("/x") });

test("a name after a wildcard is looked for in all the folders side by side", async () => {
  const folders = ["a", "b", "c"].map((name) => `hdfs:///t/${name}`);
  let [waiting, most] = [0, 0];
  const fs = {
    list: async () => folders.map(statusOf),
    async stat(path: string) {
      most = Math.max(most, ++waiting);
      await setImmediate();
      waiting--;
      return /\*|\/b\//.test(path) ? undefined : statusOf(path);
    },
  };
  const files = await listDatedFiles("hdfs:///t/*/x", { fileSystem: () => fs });
  expect(files.map(({ path }) => path)).toEqual(["hdfs:///t/a/x", "hdfs:///t/c/x"]);
  expect(most).toBe(folders.length);
});

test("the words of a path are not taken for Hadoop's", () => {
  const name = "/logs/ClassNotFoundException";
  const { message } = explainFault(
    `hdfs://${name}`,
    `java.io.FileNotFoundException: File does not exist: ${name}`,
  );
  expect(message).toContain(": it does not exist.");
});
