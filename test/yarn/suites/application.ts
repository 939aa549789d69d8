import { readdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { rddJson } from "../../../packages/cli/test/support.js";
import { testFolder } from "../../../packages/core/test/support/context.js";
import { isRunning } from "../../../packages/core/test/support/programs.js";
import { PATIENTLY } from "../support/applications.js";
import type { OnYarn } from "../support/yarn.js";

/** For an application of three executors. */
export function applicationSuite(shared: OnYarn) {
  describe("the application", () => {
    test("has the default parallelism that rdd parallelism gives", async () => {
      const { defaultParallelism } = await rddJson("parallelism --master yarn --num-executors 3");
      expect([defaultParallelism, await shared.sc.getDefaultParallelism()]).toEqual([3, 3]);
    });

    test("has all its cores back when a job that holds them is cancelled", async () => {
      for (const _round of ["first", "again"]) {
        const folder = testFolder();
        const controller = new AbortController();
        const block = () => {
          writeFileSync(join(folder, String(process.pid)), "");
          Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0);
        };
        const job = shared.sc.range(3).foreach(block, { signal: controller.signal });
        await expect.poll(() => readdirSync(folder), PATIENTLY).toHaveLength(3);
        controller.abort(new Error("enough"));
        await expect(job).rejects.toThrow("enough");
        expect(readdirSync(folder).map(Number).filter(isRunning)).toEqual([]);
      }
      expect(await shared.sc.range(5).sum()).toBe(10);
    });
  });
}
