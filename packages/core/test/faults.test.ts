import {
  existsSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  rmSync,
  truncateSync,
  writeFileSync,
} from "node:fs";
import { join } from "node:path";
import { TaskContext } from "@rdd-ts/core";
import { describe, expect, test, vi } from "vitest";
import { isWindows } from "../../../test/support/platform.js";
import { blockFiles, observe, sharedContext, testContext, testFolder, upTo } from "./support/context.js";
import { startProgram } from "./support/programs.js";

const sc = sharedContext();
const isFirstTry = (partition) =>
  TaskContext.get().partitionId === partition && TaskContext.get().attemptNumber === 0;
const die = () => process.kill(process.pid, "SIGKILL");

function flipByte(path) {
  const bytes = readFileSync(path);
  bytes[bytes.length >> 1] ^= 1;
  writeFileSync(path, bytes);
}

/** A context, and the files that it keeps. */
function withFiles(options = {}) {
  const localDir = testFolder();
  return {
    context: testContext({ localDir, ...options }),
    localDir,
    files: (prefix) => blockFiles(localDir, prefix),
  };
}

describe("a failing task", () => {
  test.each([
    ["throws", () => JSON.parse("{")],
    ["exits", () => process.exit(0)],
    ["is killed", die],
  ])("is retried when it %s", async (_, fail) => {
    const flaky = sc.range(0, 3000, 1, 2).map((n) => (n === 2999 && isFirstTry(1) ? fail() : n));
    expect(await flaky.collect()).toEqual(upTo(3000));
  });

  test("fails its job after maxTaskAttempts", async () => {
    const failing = testContext({ maxTaskAttempts: 2 }).range(0, 1, 1, 1).foreach(die);
    const how = isWindows ? "exited with code 1" : "killed by SIGKILL";
    await expect(failing).rejects.toThrow(new RegExp(`${how}.*partition 0, after 2 attempts`));
  });

  test("that grows an array without end gets advice, and the context lives on", async () => {
    const context = testContext({ executorMemory: "64m" });
    const growing = context.range(0, 1, 1, 1).foreach(() => {
      for (const all = []; ; ) all.push({ n: all.length });
    });
    await expect(growing).rejects.toThrow(
      /ran out of memory \(executorMemory is 64 MB\)\. Raise it.*after 2 attempts/,
    );
    expect(await context.range(5).count()).toBe(5);
  });

  test("in the last stage loses none of a million integers that were repartitioned twice", async () => {
    const { context, files } = withFiles();
    const dealt = context.range(0, 1e6, 1, 4).repartition(5).repartition(6);
    await dealt.count();
    // On a cluster a dead executor takes its map outputs along.
    const lost = files("shuffle").filter((_, i) => i % 2 === 0);
    const dying = dealt.map((n) => {
      if (!isFirstTry(3)) return n;
      for (const file of lost) rmSync(file, { force: true });
      return die();
    });
    expect(new Set(await dying.collect()).size).toBe(1e6);
  });
});

describe("a lost block", () => {
  test.each([
    ["deleted", rmSync],
    ["cut short", (path) => truncateSync(path, 10)],
    ["altered", flipByte],
  ])("that was %s recomputes one map task, which an accumulator does not count again", async (_, damage) => {
    const { context, files } = withFiles();
    const rows = context.accumulator(0);
    const dealt = context
      .range(0, 100, 1, 4)
      .map((n) => rows.add(1) ?? n)
      .repartition(3);
    const before = await dealt.collect();
    damage(files("shuffle")[1]);
    const { result, ofType } = await observe(context, () => dealt.collect());
    expect(result).toEqual(before);
    expect(ofType("stageStart").map(({ numTasks }) => numTasks)).toEqual([3, 1]);
    expect(rows.value).toBe(100);
  });

  test("is recomputed even when the whole temporary folder is gone", async () => {
    const { context, localDir } = withFiles();
    const kept = context.range(0, 100, 1, 4).repartition(3).persist("DISK_ONLY").repartition(2);
    const before = await kept.collect();
    rmSync(localDir, { recursive: true });
    expect(await kept.collect()).toEqual(before);
  });

  async function scatteredAtRandom() {
    const { context, files } = withFiles({ master: "local" });
    const scattered = context
      .range(0, 2000, 1, 2)
      .keyBy(() => Math.random())
      .partitionBy(4)
      .values();
    await scattered.count();
    return { scattered, file: files("shuffle")[0] };
  }

  test("of code that is not deterministic runs the consumers again, so no record is doubled or dropped", async () => {
    const { scattered, file } = await scatteredAtRandom();
    const losing = scattered.mapPartitionsWithIndex((partition, records) => {
      if (partition === 2) rmSync(file, { force: true });
      return records;
    });
    expect((await losing.collect()).sort((a, b) => a - b)).toEqual(upTo(2000));
  });

  test("of such code stops toLocalIterator, which cannot take back what it gave", async () => {
    const { scattered, file } = await scatteredAtRandom();
    const iterate = async () => {
      for await (const _ of scattered.toLocalIterator()) rmSync(file, { force: true });
    };
    await expect(iterate()).rejects.toThrow(/came out different.*checkpoint/);
  });

  test("zipWithIndex refuses an input whose size changes", async () => {
    const changing = sc.range(0, 1e6, 1, 4).filter(() => Math.random() < 0.5);
    await expect(changing.zipWithIndex().count()).rejects.toThrow(/not deterministic/);
  });
});

describe("persist", () => {
  /** An RDD that logs each partition it computes. */
  function logged(context, slices, size = 1000) {
    // A folder each time, since under Wine two processes that append to one file may overwrite each other.
    const log = testFolder();
    const rdd = context
      .range(0, size, 1, slices)
      .mapPartitions((numbers) => mkdtempSync(join(log, "x")) && numbers);
    return { rdd, computed: () => readdirSync(log).length };
  }

  test.each(["MEMORY_ONLY", "MEMORY_AND_DISK", "DISK_ONLY"])(
    "as %s computes each partition once, until unpersist",
    async (level) => {
      const { context, files } = withFiles();
      const { rdd, computed } = logged(context, 4);
      await rdd.persist(level).count();
      expect(files("cache")).toHaveLength(level === "DISK_ONLY" ? 4 : 0);
      expect(await rdd.coalesce(1).collect()).toEqual(upTo(1000));
      expect(await rdd.cartesian(rdd).count()).toBe(1e6);
      expect(computed()).toBe(4);
      await rdd.unpersist().count();
      expect([computed(), files("cache"), rdd.getStorageLevel()]).toEqual([8, [], undefined]);
    },
  );

  test("runs tasks where their partition is, and recomputes those of a dead executor", async () => {
    const homes = sc
      .range(0, 12, 1, 12)
      .map(() => process.pid)
      .cache();
    const before = await homes.collect();
    expect(await homes.filter((pid) => pid === process.pid).count()).toBe(12);
    process.kill(before[0], "SIGKILL");
    const after = await homes.collect();
    expect(after.map((pid, i) => pid === before[i])).toEqual(before.map((pid) => pid !== before[0]));
  });

  test.each([
    ["MEMORY_ONLY", true],
    ["MEMORY_AND_DISK", false],
  ])("as %s, beyond the budget, recomputes: %s", async (level, recomputes) => {
    const context = testContext({ master: "local", executorMemory: "1m" });
    const [older, newer] = [logged(context, 8, 100_000), logged(context, 8, 300_000)];
    for (const { rdd } of [older, newer, newer, older]) await rdd.persist(level).count();
    expect([older.computed() > 8, newer.computed() > 8]).toEqual([recomputes, recomputes]);
    // Some of a dataset that does not fit stays cached.
    expect(newer.computed()).toBeLessThan(16);
    expect(await newer.rdd.collect()).toEqual(upTo(300_000));
  });

  test("keeps an accumulator right when a task fails after caching its block", async () => {
    const rows = sc.accumulator(0);
    const cached = sc
      .range(0, 100, 1, 2)
      .map((n) => rows.add(1) ?? n)
      .cache();
    await cached.foreach(() => isFirstTry(0) && JSON.parse("{"));
    expect(rows.value).toBe(100);
  });

  test("as DISK_ONLY recomputes a corrupt partition", async () => {
    const { context, files } = withFiles();
    const { rdd, computed } = logged(context, 4);
    await rdd.persist("DISK_ONLY").count();
    flipByte(files("cache")[0]);
    expect([await rdd.collect(), computed()]).toEqual([upTo(1000), 5]);
  });

  test("checkpoint cuts the lineage and keeps the partitioner", async () => {
    const [context, folder] = [testContext(), testFolder()];
    context.setCheckpointDir(folder);
    const { rdd, computed } = logged(context, 2, 4);
    const random = rdd
      .keyBy((n) => n)
      .partitionBy(5)
      .mapValues(() => Math.random())
      .checkpoint();
    expect(await random.getNumPartitions()).toBe(5);
    expect(random.isCheckpointed()).toBe(false);
    const [first, second] = await Promise.all([random.collect(), random.collect()]);
    expect([second, await random.lookup(3), computed()]).toEqual([first, [first[3][1]], 2]);
    expect(await random.toDebugString()).toMatch(/^\(5\) .*\[checkpointed\]$/);
    expect(await context.objectFile(random.getCheckpointFile()).collect()).toEqual(first);
    expect(readdirSync(folder)).toHaveLength(1);
  });
});

describe("cancellation", () => {
  async function spin(context, act) {
    const marker = join(testFolder(), "started");
    const spinning = context.range(0, 1, 1, 1).map((n) => {
      for (writeFileSync(marker, ""); ; ) if (n < 0) return [n, n];
    });
    const outcome = act(spinning).catch((error) => error);
    await expect.poll(() => existsSync(marker), { timeout: 60_000 }).toBe(true);
    return { outcome };
  }

  test.each([
    ["a job", (rdd, signal) => rdd.count({ signal })],
    ["the sampling before a sort", (rdd, signal) => rdd.sortByKey(true, 2).collect({ signal })],
  ])("by a signal ends %s in an endless loop, while another job runs", async (_, act) => {
    const controller = new AbortController();
    const { outcome } = await spin(sc, (rdd) => act(rdd, controller.signal));
    expect(await sc.range(0, 100, 1, 10).repartition(3).count()).toBe(100);
    controller.abort(new Error("enough"));
    expect((await outcome).message).toBe("enough");
    expect(
      await sc
        .range(0, 2, 1, 2)
        .map(() => process.pid)
        .distinct()
        .count(),
    ).toBe(2);
    await expect(sc.range(1).count({ signal: controller.signal })).rejects.toThrow("enough");
  });

  test("of one action leaves another that waits for the same sampling", async () => {
    const controller = new AbortController();
    const sorted = sc.range(0, 100).sortBy((n) => -n);
    const [cancelled, kept] = [sorted.first({ signal: controller.signal }), sorted.first()];
    controller.abort();
    await expect(cancelled).rejects.toMatchObject({ name: "AbortError" });
    expect(await kept).toBe(99);
  });

  test("of all jobs leaves the context usable; stop does not", async () => {
    const context = testContext();
    const first = await spin(context, (rdd) => rdd.count());
    context.cancelAllJobs();
    expect((await first.outcome).name).toBe("AbortError");
    const second = await spin(context, (rdd) => rdd.count());
    await context.stop();
    expect((await second.outcome).message).toMatch(/context was stopped/);
    await expect(context.range(1).count()).rejects.toThrow(/context was stopped/);
  });
});

// Windows has no limit on file size to stand in for one.
describe.skipIf(isWindows)("a full disk", () => {
  // A limit on file size fails writes as a full disk does, and needs no privileges.
  test.each([
    ["repartition(2).count()", /disk is full.*set localDir/],
    ["saveAsTextFile('out')", /disk is full.*while writing out/],
  ])("fails %s with the remedy, and the context lives on", async (action, message) => {
    const body = `await sc.range(0, 1e6).${action}.catch((error) => console.log(error.message));
      console.log(await sc.range(9).repartition(2).count());`;
    const { finished, folder } = startProgram(body, { shell: "ulimit -f 200" });
    const { stdout } = await finished;
    expect(stdout).toMatch(message);
    expect(stdout).toMatch(/\n9\n$/);
    expect(readdirSync(folder).filter((name) => /out/.test(name))).toEqual([]);
  });
});

// Windows takes a variable of this size.
test.skipIf(process.platform !== "linux")(
  "an executor that the system refuses to start fails the job, not the driver",
  async () => {
    const sc = testContext();
    await sc.range(0, 1, 1, 1).count();
    vi.stubEnv("TOO_LONG", "x".repeat(200_000));
    const crashing = sc.range(0, 1, 1, 1).foreach(() => process.exit(1));
    await expect(crashing.finally(() => vi.unstubAllEnvs())).rejects.toThrow(/could not start: spawn E2BIG/);
    expect(await sc.range(0, 4, 1, 2).count()).toBe(4);
  },
);
