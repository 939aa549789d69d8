import { join } from "node:path";
import { expect, test } from "vitest";
import { project, rdd } from "./support.js";

test("a folder of only hidden files is named on stderr, so the JSON stays whole", async () => {
  const folder = join(project({ "d/_data.txt": "a" }), "d");
  const { stdout, stderr } = await rdd(`splits ${folder} --json`);
  expect(JSON.parse(stdout).splits).toEqual([]);
  expect(stderr).toContain(`${folder} holds only hidden entries, such as _data.txt`);
});
