import { randomUUID } from "node:crypto";
import { chmodSync, existsSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { crc32 } from "node:zlib";
import { type SparkContext, SparkFiles, TaskContext, UsageError } from "@rdd-ts/core";
import { describe, expect, test } from "vitest";
import { isWindows } from "../../../../test/support/platform.js";
import { observe, testFile, testFolder, upTo } from "../support/context.js";

type Shared = { sc: SparkContext };

function addedFileLaws(shared: Shared) {
  test("tasks and the driver read a file as it was when it was added, however large", async () => {
    const large = Buffer.alloc(9 * 2 ** 20, "seventeen bytes..");
    // The driver may have other contexts that run these laws.
    const [odd, big, empty] = ["a b é#1", "large", "empty"].map((name) => `${name}-${randomUUID()}`);
    const paths = [testFile(odd, "hello"), testFile(big, large), testFile(empty, "")];
    for (const path of paths) shared.sc.addFile(path);
    for (const path of paths) rmSync(path);
    const read = () => [
      readFileSync(SparkFiles.get(odd), "utf8"),
      crc32(readFileSync(SparkFiles.get(big))),
      readFileSync(SparkFiles.get(empty)).length,
    ];
    const expected = ["hello", crc32(large), 0];
    expect(await shared.sc.range(0, 4, 1, 4).map(read).collect()).toEqual(Array(4).fill(expected));
    expect(read()).toEqual(expected);
    expect(shared.sc.listFiles()).toEqual(expect.arrayContaining(paths));
  });

  test("a folder arrives whole, with hidden files and empty folders", async () => {
    const model = join(testFolder(), "model");
    for (const name of ["inner", "void"]) mkdirSync(join(model, name), { recursive: true });
    testFile(".config", "1", model);
    testFile("_weights", "2", join(model, "inner"));
    shared.sc.addFile(model, true);
    const seen = shared.sc
      .range(1)
      .map(() => [
        readdirSync(join(SparkFiles.getRootDirectory(), "model")).sort(),
        readFileSync(SparkFiles.get("model/inner/_weights"), "utf8"),
      ]);
    expect(await seen.collect()).toEqual([[[".config", "inner", "void"], "2"]]);
  });

  test("a name that was not added fails at once, and adding it mends the same RDD", async () => {
    const late = shared.sc
      .range(0, 2, 1, 2)
      .map(() => readFileSync(SparkFiles.get("late.txt"), "utf8"))
      .distinct();
    const error = await late.collect().catch((thrown) => thrown);
    expect(error.attempts).toBe(1);
    expect(error.cause).toBeInstanceOf(UsageError);
    expect(error.message).toMatch(/found no file named .late\.txt.\. Call sc\.addFile/);
    shared.sc.addFile(testFile("late.txt", "here"));
    expect(await late.collect()).toEqual(["here"]);
  });

  test("pipe can run an added script", async () => {
    // Windows has no sh, and no permission to execute that the copy could lose.
    const { name, text, command } = isWindows
      ? {
          name: "shout.cjs",
          text: "console.log(require('fs').readFileSync(0, 'utf8').trim().toUpperCase())",
          command: [process.execPath, "-e", "require(path.join(process.env.SPARK_FILES, 'shout.cjs'))"],
        }
      : {
          name: "shout.sh",
          text: "#!/bin/sh\ntr a-z A-Z\n",
          command: ["sh", "-c", '"$SPARK_FILES/shout.sh"'],
        };
    const script = testFile(name, text);
    chmodSync(script, 0o755);
    shared.sc.addFile(script);
    const piped = shared.sc.parallelize(["a"], 1).pipe(command);
    expect(await piped.collect()).toEqual(["A"]);
  });
}

function localCheckpointLaws(shared: Shared) {
  test("it fixes the records, keeps the partitioner and forgets the lineage", async () => {
    const source = testFile("a.txt", "a\nb\nc\n");
    const factor = shared.sc.broadcast("x".repeat(100_000));
    const rdd = shared.sc
      .textFile(source, 2)
      .map((line) => [line, 1])
      .partitionBy(3)
      .mapValues(() => Math.random() * factor.value.length)
      .localCheckpoint();
    expect(rdd.isCheckpointed()).toBe(false);
    const first = await rdd.collect();
    rmSync(source);
    factor.destroy();
    expect(first).toHaveLength(3);
    expect(await rdd.unpersist().collect()).toEqual(first);
    expect(await rdd.join(rdd).count()).toBe(3);
    expect(await rdd.lookup("b")).toEqual([new Map(first).get("b")]);
    expect([rdd.isCheckpointed(), rdd.getCheckpointFile()]).toEqual([true, undefined]);
    expect(await rdd.dependencies).toEqual([]);
    expect(await rdd.getPartitioner()).toMatchObject({ numPartitions: 3 });
  });

  test("each round of a loop computes only its own step", async () => {
    const calls = shared.sc.accumulator(0);
    let rdd = shared.sc.range(0, 4, 1, 2);
    for (let round = 0; round < 3; round++) {
      const next = rdd.map((n) => {
        calls.add(1);
        return n + 1;
      });
      rdd = (round === 1 ? next.cache() : next).localCheckpoint();
      await rdd.first();
      expect(calls.value).toBe(4);
      calls.reset();
    }
    expect(await rdd.collect()).toEqual([3, 4, 5, 6]);
    expect(calls.value).toBe(0);
    expect(await shared.sc.emptyRDD().localCheckpoint().collect()).toEqual([]);
  });
}

function jobGroupLaws(shared: Shared) {
  test("concurrent async code keeps its own group, which every job of an action shows", async () => {
    const { sc } = shared;
    const work = async (group: string) => {
      await null;
      sc.setJobGroup(group, `about ${group}`);
      await sc.range(0, 2, 1, 2).zipWithIndex().count();
      sc.setJobDescription("later");
      await sc.range(1).count();
      sc.clearJobGroup();
      await sc.range(1).count();
    };
    const { ofType } = await observe(sc, () => Promise.all([work("a"), work("b")]));
    const labels = ofType("jobStart").map(({ group, description }) => `${group}/${description}`);
    const expected = ["a", "b"].flatMap((g) => [
      `${g}/about ${g}`,
      `${g}/about ${g}`,
      `${g}/later`,
      "undefined/undefined",
    ]);
    expect(labels.sort()).toEqual(expected.sort());
  });

  test("cancelling a group stops its running jobs, and no others", async () => {
    const { sc } = shared;
    const folder = testFolder();
    const waitFor = (name: string) =>
      sc.range(0, 1, 1, 1).mapAsync(async () => {
        writeFileSync(join(folder, `waiting-${name}`), "");
        while (!existsSync(join(folder, name))) await new Promise((wake) => setTimeout(wake, 5));
      });
    sc.setJobGroup("doomed");
    const doomed = waitFor("never").count();
    sc.setJobGroup("spared");
    const spared = waitFor("go").count();
    await expect.poll(() => readdirSync(folder), { timeout: 60_000 }).toContain("waiting-never");
    sc.cancelJobGroup("doomed");
    testFile("go", "", folder);
    await expect(doomed).rejects.toMatchObject({
      name: "AbortError",
      message: 'The job group "doomed" was cancelled.',
    });
    expect(await spared).toBe(1);
    sc.setJobGroup("doomed");
    expect(await sc.range(3).count()).toBe(3);
    sc.clearJobGroup();
  });
}

function listenerLaws(shared: Shared) {
  /** An RDD whose tasks add listeners that write what they see to a log. */
  function logged(each: (n: number) => number, end = 3) {
    const log = testFile("log", "");
    const rdd = shared.sc.range(0, end, 1, 1).mapPartitions(function* (records) {
      const note = (text: string) => writeFileSync(log, `${text};`, { flag: "a" });
      TaskContext.get()
        .addTaskCompletionListener(({ attemptNumber }) => note(`first ${attemptNumber}`))
        .addTaskFailureListener((_, error) => note(`failed ${(error as Error).message}`))
        .addTaskCompletionListener(() =>
          new Promise((wake) => setTimeout(wake, 5)).then(() => note("second")),
        );
      for (const n of records) yield each(n);
    });
    return { rdd, log: () => readFileSync(log, "utf8") };
  }

  test("they are awaited, latest first, after each attempt", async () => {
    const { rdd, log } = logged((n) => {
      if (TaskContext.get().attemptNumber === 0) throw new Error("oops");
      return n;
    });
    expect(await rdd.collect()).toEqual([0, 1, 2]);
    expect(log()).toBe("failed oops;second;first 0;second;first 1;");
  });

  test("they run when a task stops early", async () => {
    const { rdd, log } = logged((n) => n, 2 ** 50);
    expect(await rdd.first()).toBe(0);
    expect(log()).toBe("second;first 0;");
  });

  test("one that throws fails the task, but hides neither its error nor the other listeners", async () => {
    const { rdd, log } = logged((n) => {
      const { attemptNumber, addTaskCompletionListener } = TaskContext.get();
      if (n === 0) addTaskCompletionListener(() => Promise.reject(new Error("cannot close")));
      if (attemptNumber === 1) throw Object.assign(new Error("own"), { retryable: false });
      return n;
    });
    await expect(rdd.count()).rejects.toMatchObject({ attempts: 2, cause: { message: "own" } });
    expect(log()).toBe("failed cannot close;second;first 0;failed own;second;first 1;");
  });

  test("what they add to an accumulator counts", async () => {
    const closed = shared.sc.accumulator(0);
    await shared.sc
      .range(0, 9, 1, 9)
      .foreach(() => TaskContext.get().addTaskCompletionListener(() => closed.add(1)));
    expect(closed.value).toBe(9);
  });
}

/** The parts of Spark's API that ask something of the backend. */
export function apiLaws(shared: Shared) {
  describe("added files", () => addedFileLaws(shared));
  describe("a local checkpoint", () => localCheckpointLaws(shared));
  describe("job groups", () => jobGroupLaws(shared));
  describe("task listeners", () => listenerLaws(shared));

  test.each([10, 2 ** 21])(
    "a destroyed broadcast of %i bytes fails whatever still reads it",
    async (size) => {
      const bytes = shared.sc.broadcast(new Uint8Array(size));
      const text = shared.sc.broadcast("x".repeat(size));
      const read = () => bytes.value.length + text.value.length;
      const [plain, cached] = [0, 1].map(() => shared.sc.range(0, 4, 1, 4).map(read));
      expect(await plain.union(cached.cache()).sum()).toBe(16 * size);
      text.destroy();
      bytes.destroy();
      bytes.destroy();
      const message = /A broadcast was used after its destroy\(\)/;
      expect(() => bytes.value).toThrow(message);
      expect(() => plain.map(read)).toThrow(message);
      for (const partition of upTo(4)) {
        const failing = shared.sc.runJob(plain, (records) => [...records], [partition]);
        await expect(failing).rejects.toMatchObject({ attempts: 1, message: expect.stringMatching(message) });
      }
      expect(await cached.sum()).toBe(8 * size);
    },
  );

  test("counts by key and by value are exact once every task has finished", async () => {
    const pairs = shared.sc.range(0, 9, 1, 3).map((n) => [[n % 2], n % 2]);
    const sure = (n: number) => ({ mean: n, low: n, high: n, confidence: 1 });
    const byKey = await pairs.countByKeyApprox(Infinity);
    expect([...byKey]).toEqual([
      [[0], sure(5)],
      [[1], sure(4)],
    ]);
    const byValue = await pairs.values().countByValueApprox(0);
    expect(await byValue.exact()).toEqual(
      new Map([
        [0, 5],
        [1, 4],
      ]),
    );
  });

  test("the application has an id, and no web UI unless Spark runs one", async () => {
    const id = await shared.sc.applicationId;
    expect(id).toMatch(/^(local-|app-|application_)\d+/);
    expect(await shared.sc.applicationId).toBe(id);
    expect(await shared.sc.uiWebUrl).toBeUndefined();
  });
}
