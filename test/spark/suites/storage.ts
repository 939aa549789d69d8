import { appendFileSync, existsSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { TaskContext } from "../../../packages/core/dist/index.js";
import { testFolder } from "../../../packages/core/test/support/context.js";
import { collectGarbage } from "../../../packages/scheduler/src/executor/collect-garbage.js";
import type { Shared } from "../support/cluster.js";

export function storageSuite(shared: Shared) {
  describe("a persisted RDD", () => {
    test.each(["MEMORY_ONLY", "DISK_ONLY"])(
      "at %s is computed once, and again after unpersist",
      async (level) => {
        const log = join(testFolder(), "log");
        const kept = shared.sc
          .range(0, 3, 1, 3)
          .map((n) => appendFileSync(log, "x") ?? n)
          .persist(level);
        expect([await kept.count(), await kept.sum(), await kept.cartesian(kept).count()]).toEqual([3, 3, 9]);
        expect(readFileSync(log, "utf8")).toBe("xxx");
        kept.unpersist();
        await kept.count();
        expect(readFileSync(log, "utf8")).toBe("xxxxxx");
      },
    );

    test("is counted once though the task that cached it fails", async () => {
      const rows = shared.sc.accumulator(0);
      const kept = shared.sc
        .range(0, 100, 1, 2)
        .map((n) => rows.add(1) ?? n)
        .cache();
      await kept.foreach(() => TaskContext.get().attemptNumber > 0 || JSON.parse("{"));
      expect(rows.value).toBe(100);
    });

    test("may end a chain of 600, which one Node process computes", async () => {
      let chain = shared.sc.range(0, 1, 1, 1).map(() => []);
      for (let i = 0; i < 600; i++) chain = chain.map((pids) => [...pids, process.pid]).cache();
      const [pids] = await chain.collect();
      expect([pids.length, new Set(pids).size]).toEqual([600, 1]);
    });

    test("and a shuffle leave the executors' disks once they are unreachable", async () => {
      const stored = () => shared.cluster.files().filter((name) => /^(rdd_|shuffle_)/.test(name));
      const poll = { timeout: 60_000, interval: 300 };
      const afterCollecting = () => collectGarbage() ?? stored();
      await expect.poll(afterCollecting, poll).toEqual([]);
      const held = [shared.sc.range(0, 100, 1, 2).repartition(2).persist("DISK_ONLY")];
      await held[0].count();
      expect(new Set(afterCollecting().map((name) => name.split("_")[0]))).toEqual(
        new Set(["rdd", "shuffle"]),
      );
      held.pop();
      await expect.poll(afterCollecting, poll).toEqual([]);
    });
  });

  test("a checkpoint needs a directory, which may be Hadoop's", async () => {
    const { sc, mount } = shared;
    const log = join(testFolder(), "log");
    const logged = sc.range(0, 3, 1, 3).map((n) => appendFileSync(log, "x") ?? n);
    expect(() => logged.checkpoint()).toThrow(/every worker can reach.*setCheckpointDir/);
    sc.setCheckpointDir("viewfs://test/data/checkpoints");
    logged.checkpoint();
    expect([await logged.collect(), await logged.sum()]).toEqual([[0, 1, 2], 3]);
    expect(readFileSync(log, "utf8")).toBe("xxx");
    const [folder] = readdirSync(join(mount, "checkpoints"));
    expect(existsSync(join(mount, "checkpoints", folder, "part-00002"))).toBe(true);
  });
}
