import { expect, test } from "vitest";
import { compute, FakeCluster, shuffle } from "./fake-cluster.js";

/** One executor that has found partition 0 tiny, and so is given the next several. */
function packed(dataset = compute("work", 41)) {
  const cluster = new FakeCluster(1);
  cluster.ms = 0.1;
  const { result } = cluster.submit(dataset);
  cluster.succeed(cluster.names[0]);
  return { cluster, result };
}

const started = ({ events }) =>
  events
    .filter(({ type }) => type === "taskStart")
    .map(({ partition, attempt }) => `${partition}/${attempt}`);

test("partitions run alone until they have proved tiny, and again towards the end", async () => {
  const { cluster, result } = packed();
  cluster.succeedAll();
  expect(cluster.sizes).toEqual([1, 10, 7, 5, 4, 3, 2, 2, 1, 1, 1, 1, 1, 1, 1]);
  expect((await result).blocks).toHaveLength(41);
});

test("slow partitions, and those that read a cache, are never packed", () => {
  const slow = new FakeCluster(1);
  slow.submit(compute("work", 41));
  const { cluster: cached } = packed(
    compute("work", 41, [compute("kept", 41, [], { storage: "MEMORY_ONLY" })]),
  );
  for (const cluster of [slow, cached]) {
    cluster.succeedAll();
    expect(cluster.sizes).toEqual(Array(41).fill(1));
  }
});

test.each([
  ["stops at the end of its lease", (cluster) => cluster.succeed("work 1", "same", false), ["2/0"]],
  ["fails", (cluster) => cluster.fail("work 1"), ["1/1"]],
  ["loses its executor", (cluster) => cluster.kill(0), ["1/1"]],
])("when a task %s, the partitions it had not begun keep their first attempt", async (_, end, next) => {
  const { cluster, result } = packed();
  end(cluster);
  expect(started(cluster)).toEqual(["0/0", "1/0", ...next]);
  cluster.succeedAll();
  expect(started(cluster).filter((each) => each.endsWith("/0"))).toHaveLength(41);
  expect((await result).blocks).toHaveLength(41);
});

test.each([
  ["before", true, ["0/0", "1/0", "2/0"]],
  ["after", false, ["0/0", "1/0", "2/0", "2/0"]],
])(
  "a task may yield when its lease ended %s the driver heard it would continue",
  async (_, isRevoked, starts) => {
    const { cluster, result } = packed();
    if (isRevoked) cluster.scheduler.leaseEnded(0);
    cluster.succeed("work 1");
    cluster.scheduler.yielded(0);
    expect(started(cluster)).toEqual(starts);
    cluster.succeedAll();
    expect((await result).blocks).toHaveLength(41);
  },
);

test("a shared file is removed only with the last of its outputs", () => {
  const shuffled = shuffle("map", 41);
  const { cluster } = packed(compute("reduce", 1, [shuffled]));
  const { file } = cluster.running.get(0).computations[0].output;
  cluster.succeed("map 1");
  cluster.fail("map 2");
  cluster.succeedAll();
  expect(cluster.discarded).toEqual([]);
  cluster.scheduler.release(shuffled.id);
  expect(cluster.discarded.filter((each) => each === file)).toHaveLength(1);
});
