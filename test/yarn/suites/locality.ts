import { expect, test } from "vitest";
import { observe } from "../../../packages/core/test/support/context.js";
import { LINE, MIB, writeBlocks } from "../support/blocks.js";
import { executorHosts, locationsOf } from "../support/locations.js";
import { hadoop, hdfsFolder, type OnYarn } from "../support/yarn.js";

export function localitySuite(shared: OnYarn) {
  test("a file is cut at its own blocks, and Spark runs each task on the host of its block", async () => {
    const { sc } = shared;
    const { path, url } = await hdfsFolder();
    const hosts = [2, 0, 1].map((i) => hadoop.hosts[i]);
    const [withExecutors] = await Promise.all([executorHosts(sc), writeBlocks(`${path}/a`, hosts)]);

    const lines = sc.textFile(url);
    const splits = (await lines.getPartitions()).map(({ split }) => split);
    expect(splits).toEqual(hosts.map((_, i) => ({ path: `${url}/a`, start: i * MIB, length: MIB })));
    const lengths = lines.map((line) => line.length + 1);
    expect(await locationsOf(lengths)).toEqual(hosts.map((host) => [host]));

    const { result, ofType } = await observe(sc, () => lengths.count());
    expect(result).toBe((3 * MIB) / LINE.length);
    const local = ofType("taskEnd").filter(({ partition }) => withExecutors.includes(hosts[partition]));
    expect(local).toHaveLength(withExecutors.length);
    for (const task of local)
      expect(task).toMatchObject({ host: hosts[task.partition], locality: "NODE_LOCAL" });
  });
}
