import { describe, expect, test } from "vitest";
import { compute, FakeCluster, shuffle } from "./fake-cluster.js";

const texts = ({ blocks }) => blocks.map(String);

describe("stages", () => {
  test("are cut at a shuffle, and a reducer gets its blocks in map order", async () => {
    const cluster = new FakeCluster();
    const { result } = cluster.submit(compute("reduce", 2, [shuffle("map", 2)]));
    cluster.succeed("map 1");
    expect(cluster.names).toEqual(["map 0"]);
    cluster.succeed("map 0");
    expect(cluster.inputsOf("reduce 1")[0].parts).toMatchObject([
      { partition: 0, extents: [10, 10] },
      { partition: 1, extents: [10, 10] },
    ]);
    cluster.succeed("reduce 1", "b");
    cluster.succeed("reduce 0", "a");
    expect(texts(await result)).toEqual(["a", "b"]);
  });

  test("that have finished are skipped, with all behind them", () => {
    const cluster = new FakeCluster();
    const second = shuffle("second", 2, [shuffle("first", 2)]);
    cluster.submit(compute("a", 2, [second]));
    cluster.succeedAll();
    cluster.launched = [];
    cluster.submit(compute("b", 2, [second]));
    expect(cluster.launched).toEqual(["b 0", "b 1"]);
    expect(cluster.events.filter(({ type }) => type === "stageSkipped")).toMatchObject([
      { name: "second", jobId: 1 },
    ]);
  });

  test("run once for two jobs, and go on when one of those is cancelled", async () => {
    const cluster = new FakeCluster();
    const shared = shuffle("map", 2);
    const a = cluster.submit(compute("a", 2, [shared]));
    const b = cluster.submit(compute("b", 2, [shared]));
    cluster.scheduler.cancel(new Error("enough"), a.job);
    expect(cluster.interrupted).toEqual([]);
    cluster.succeedAll();
    expect(cluster.launched).toEqual(["map 0", "map 1", "b 0", "b 1"]);
    await expect(a.result).rejects.toThrow("enough");
    expect(texts(await b.result)).toHaveLength(2);
  });

  test("share the executors, so a short job is not held up by a long one", () => {
    const cluster = new FakeCluster();
    cluster.submit(compute("long", 100));
    cluster.submit(compute("short", 1));
    cluster.succeed("long 0");
    expect(cluster.names).toEqual(["long 1", "short 0"]);
  });

  test("without partitions finish at once", async () => {
    const cluster = new FakeCluster();
    expect((await cluster.submit(compute("none", 0)).result).blocks).toEqual([]);
  });
});

describe("a failed task", () => {
  test("is retried, and fails the job on its last attempt", async () => {
    const cluster = new FakeCluster();
    const { result } = cluster.submit(compute("work", 2));
    for (let i = 0; i < 3; i++) cluster.fail("work 1");
    await expect(result).rejects.toThrow("boom [in stage 0 (work), partition 1, after 3 attempts]");
    expect(cluster.interrupted).toEqual([cluster.executorOf("work 0")]);
  });

  test("is not retried if it says that would not help", async () => {
    const cluster = new FakeCluster();
    const { result } = cluster.submit(compute("work", 1));
    cluster.fail("work 0", { retryable: false });
    await expect(result).rejects.toMatchObject({ attempts: 1 });
  });

  test("fails every job that needs its stage, and no other", async () => {
    const cluster = new FakeCluster();
    const shared = shuffle("map", 1);
    const jobs = [compute("a", 1, [shared]), compute("b", 1, [shared]), compute("c", 1)].map((each) =>
      cluster.submit(each),
    );
    cluster.fail("map 0", { retryable: false });
    cluster.succeedAll();
    const outcomes = await Promise.allSettled(jobs.map(({ result }) => result));
    expect(outcomes.map(({ status }) => status)).toEqual(["rejected", "rejected", "fulfilled"]);
  });

  test("leaves none of its blocks in the result", async () => {
    const cluster = new FakeCluster();
    const { result } = cluster.submit(compute("work", 1), { maxResultBytes: 8 });
    cluster.scheduler.blockReceived(0, Buffer.from("partial"));
    cluster.kill(0);
    cluster.succeed("work 0", "whole");
    expect(texts(await result)).toEqual(["whole"]);
  });
});

describe("a lost block", () => {
  function reducing(size = 2) {
    const cluster = new FakeCluster(size);
    const { result } = cluster.submit(compute("reduce", size, [shuffle("map", size)]));
    for (let i = 0; i < size; i++) cluster.succeed(`map ${i}`);
    cluster.launched = [];
    return { cluster, result };
  }

  test("recomputes its map task alone", async () => {
    const { cluster, result } = reducing();
    cluster.succeed("reduce 0", "kept");
    cluster.loseBlock("reduce 1", 0);
    cluster.succeedAll();
    expect(cluster.launched).toEqual(["map 0", "reduce 1"]);
    expect(await result).toMatchObject({
      revision: 0,
      blocks: [[Buffer.from("kept")], [Buffer.from("same")]],
    });
  });

  test("that comes out different runs finished and running consumers again", async () => {
    const { cluster, result } = reducing(3);
    cluster.succeed("reduce 0", "stale");
    cluster.loseBlock("reduce 1", 0);
    cluster.succeed("map 0", "different");
    cluster.succeed("reduce 2", "stale");
    cluster.succeedAll();
    expect(texts(await result)).toEqual(["same", "same", "same"]);
    expect((await result).revision).toBe(1);
  });

  test("that comes out different drops later shuffles too", () => {
    const cluster = new FakeCluster();
    const first = shuffle("first", 2);
    const second = shuffle("second", 2, [first]);
    cluster.submit(compute("a", 2, [second]));
    cluster.succeedAll();
    cluster.submit(compute("b", 1, [first]));
    cluster.loseBlock("b 0", 1);
    cluster.succeed("first 1", "different");
    cluster.succeedAll();
    cluster.submit(compute("c", 2, [second]));
    expect(cluster.names).toEqual(["second 0", "second 1"]);
  });

  test("has the other missing files found at once", () => {
    const { cluster } = reducing();
    cluster.deleted.add(cluster.inputsOf("reduce 0")[0].parts[1].file);
    cluster.succeed("reduce 1");
    cluster.loseBlock("reduce 0", 0);
    expect(cluster.names).toEqual(["map 0", "map 1"]);
  });

  test("fails the job if it is lost over and over", async () => {
    const { cluster, result } = reducing(1);
    for (let i = 0; i < 9; i++) {
      cluster.loseBlock("reduce 0", 0);
      cluster.succeed("map 0");
    }
    cluster.loseBlock("reduce 0", 0);
    await expect(result).rejects.toThrow(/lost 10 times.*localDir/);
  });
});

describe("a cached partition", () => {
  function withCache() {
    const cluster = new FakeCluster();
    const cached = compute("cached", 2, [], { storage: "MEMORY_ONLY" });
    cluster.submit(compute("fill", 2, [cached]));
    expect(cluster.launched).toEqual(["cached 0 + fill 0", "cached 1 + fill 1"]);
    cluster.succeedAll();
    return { cluster, cached };
  }

  test("draws its task to the executor that holds it", () => {
    const { cluster, cached } = withCache();
    cluster.submit(compute("use", 2, [cached]), { partitions: [1, 0] });
    expect([cluster.executorOf("use 0"), cluster.executorOf("use 1")]).toEqual([0, 1]);
  });

  test("is shared through a file with a task that must run elsewhere", () => {
    const { cluster, cached } = withCache();
    cluster.submit(compute("both", 1, [cached], { inputs: () => [0, 1].map((partition) => [0, partition]) }));
    expect(cluster.executorOf("share")).toBe(1);
    cluster.succeed("share");
    expect(cluster.inputsOf("both 0").map(({ kind }) => kind)).toEqual(["cache", "files"]);
  });

  test("is computed again after its executor dies", () => {
    const { cluster, cached } = withCache();
    cluster.kill(1);
    cluster.submit(compute("use", 2, [cached]));
    expect(cluster.names).toEqual(["cached 1 + use 1", "use 0"]);
  });

  test("is discarded by unpersist, and not kept again", () => {
    const { cluster, cached } = withCache();
    cluster.scheduler.unpersist(cached.id);
    expect(cluster.discarded).toHaveLength(2);
    for (let i = 0; i < 2; i++) {
      cluster.submit(compute("use", 1, [cached]));
      cluster.succeed("cached 0 + use 0");
    }
  });
});
