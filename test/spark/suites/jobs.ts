import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import { TaskContext, TaskError } from "../../../packages/core/dist/index.js";
import { observe, testContext, testFolder, upTo } from "../../../packages/core/test/support/context.js";
import { isRunning } from "../../../packages/core/test/support/programs.js";
import type { Shared } from "../support/cluster.js";

export function jobSuite(shared: Shared) {
  describe("a job", () => {
    test("gets a slice for each core of the cluster", async () => {
      expect(await shared.sc.range(10).getNumPartitions()).toBe(2);
    });

    test("reads a large shuffle in the local engine's order", async () => {
      const digests = (sc) =>
        sc
          .range(0, 400_000, 1, 5)
          .map((n) => `${n}`.padEnd(100, "."))
          .repartition(2)
          .mapPartitions((lines) => [
            [...lines].reduce((hash, line) => (hash * 31 + Number.parseInt(line, 10)) | 0, 0),
          ])
          .collect();
      expect(await digests(shared.sc)).toEqual(await digests(testContext()));
    });

    test("returns instances of a class that its task declares", async () => {
      const made = shared.sc.range(1).map(() => {
        class Answer {
          value() {
            return 42;
          }
        }
        return new Answer();
      });
      expect((await made.first()).value()).toBe(42);
    });

    test("takes and returns values larger than a task's message", async () => {
      const { sc } = shared;
      const table = sc.broadcast(upTo(200_000).map((n) => -n));
      const negated = sc.parallelize(upTo(200_000).map(String), 2).map((n) => table.value[Number(n)]);
      expect(await negated.collect()).toEqual(table.value);
      table.unpersist();
      expect(await negated.take(3)).toEqual([-0, -1, -2]);
    });

    test("loads a broadcast once per Node process, until it is unpersisted", async () => {
      const seen = shared.sc.broadcast({ tasks: 0 });
      const count = () =>
        shared.sc
          .range(0, 8, 1, 8)
          .map(() => Reflect.set(seen.value, "tasks", seen.value.tasks + 1) && seen.value.tasks)
          .collect();
      expect(Math.max(...(await count()))).toBeGreaterThanOrEqual(4);
      seen.unpersist();
      await shared.sc.range(0, 8, 1, 8).count();
      expect(await count()).toContain(1);
    });

    test("tells of its stages and tasks, and skips a finished shuffle", async () => {
      const { sc } = shared;
      const sums = sc
        .range(0, 100, 1, 3)
        .keyBy((n) => n % 4)
        .reduceByKey((a, b) => a + b, 2);
      const { ofType } = await observe(sc, () => sums.collect());
      const [map, result] = ofType("stageStart");
      expect(map).toMatchObject({ name: expect.stringMatching(/^reduceByKey at jobs.ts:\d+$/), numTasks: 3 });
      expect(result).toMatchObject({
        jobId: ofType("jobStart")[0].jobId,
        parentIds: [map.stageId],
        numTasks: 2,
      });
      const mapTasks = ofType("taskEnd").filter(({ stageId }) => stageId === map.stageId);
      expect(mapTasks.map(({ metrics }) => metrics.recordsRead).sort()).toEqual([33, 33, 34]);
      expect([...ofType("stageEnd"), ...ofType("jobEnd")].map(({ outcome }) => outcome)).toEqual(
        Array(3).fill("succeeded"),
      );
      const again = await observe(sc, () => sums.count());
      expect(again.ofType("stageSkipped").map(({ name }) => name)).toEqual([map.name]);
      expect(again.ofType("taskEnd")).toHaveLength(2);
    });

    test("prints on the driver what its tasks print", async () => {
      const write = vi.spyOn(process.stdout, "write").mockReturnValue(true);
      onTestFinished(() => write.mockRestore());
      await shared.sc.range(0, 600, 1, 1).foreach((n) => globalThis.process.stdout.write(`${n},`));
      expect(write.mock.calls.map(([chunk]) => String(chunk)).join("")).toBe(`${upTo(600)},`);
    });

    test("is cancelled in an endless loop, and its Node process ends", async () => {
      const file = join(testFolder(), "pid");
      const controller = new AbortController();
      const spin = () => {
        writeFileSync(file, String(process.pid));
        for (;;);
      };
      const job = observe(shared.sc, () =>
        shared.sc
          .range(0, 1, 1, 1)
          .foreach(spin, { signal: controller.signal })
          .catch((error) => error),
      );
      await expect
        .poll(() => existsSync(file) && readFileSync(file, "utf8"), { timeout: 60_000 })
        .toBeTruthy();
      controller.abort(new Error("enough"));
      const { result, ofType } = await job;
      expect(result.message).toBe("enough");
      expect(
        [...ofType("taskEnd"), ...ofType("stageEnd"), ...ofType("jobEnd")].map(({ outcome }) => outcome),
      ).toEqual(Array(3).fill("cancelled"));
      expect(isRunning(Number(readFileSync(file, "utf8")))).toBe(false);
    });
  });

  describe("a failing task", () => {
    test.each([
      ["throws", () => JSON.parse("{")],
      ["is killed", () => process.kill(process.pid, "SIGKILL")],
    ])("is retried when it %s, and counted once", async (_, fail) => {
      const rows = shared.sc.accumulator(0);
      const flaky = shared.sc
        .range(0, 3000, 1, 2)
        .map((n) => rows.add(1) ?? (n === 2999 && TaskContext.get().attemptNumber === 0 ? fail() : n));
      expect(await flaky.collect()).toEqual(upTo(3000));
      expect(rows.value).toBe(3000);
    });

    test("fails its job with the file and line that threw", async () => {
      const throwing = shared.sc.range(0, 1, 1, 1).foreach(() => {
        throw new RangeError("no good");
      });
      const error = await throwing.catch((thrown) => thrown);
      const line =
        readFileSync(import.meta.filename, "utf8")
          .split("\n")
          .findIndex((text) => text.includes("new RangeError")) + 1;
      expect(error).toBeInstanceOf(TaskError);
      expect(error.message).toMatch(new RegExp(`^RangeError: no good .*jobs.ts:${line},.*after 4 attempts`));
    });

    test("is not retried when that cannot help", async () => {
      const { sc } = shared;
      const { result, ofType } = await observe(sc, () =>
        sc
          .range(0, 1, 1, 1)
          .groupByKey()
          .count()
          .catch((error) => error),
      );
      expect(result.message).toMatch(/groupByKey.*pair/);
      expect(ofType("taskStart")).toHaveLength(1);
    });
  });
}
