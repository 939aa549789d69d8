import { expect, test } from "vitest";
import { compute, FakeCluster, shuffle } from "./fake-cluster.js";

/** One executor that has found partition 0 tiny, and so is given the next several. */
function packed(dataset = compute("work", 101)) {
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
  expect(cluster.sizes).toEqual([1, 25, 18, ...Array(57).fill(1)]);
  expect((await result).blocks).toHaveLength(101);
});

test("slow partitions, and those that read a cache, are never packed", () => {
  const slow = new FakeCluster(1);
  slow.submit(compute("work", 101));
  const { cluster: cached } = packed(
    compute("work", 101, [compute("kept", 101, [], { storage: "MEMORY_ONLY" })]),
  );
  for (const cluster of [slow, cached]) {
    cluster.succeedAll();
    expect(cluster.sizes).toEqual(Array(101).fill(1));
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
  expect(started(cluster).filter((each) => each.endsWith("/0"))).toHaveLength(101);
  expect((await result).blocks).toHaveLength(101);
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
    expect((await result).blocks).toHaveLength(101);
  },
);

test("a shared file is removed only with the last of its outputs", () => {
  const shuffled = shuffle("map", 101);
  const { cluster } = packed(compute("reduce", 1, [shuffled]));
  const { file } = cluster.running.get(0).computations[0].output;
  cluster.succeed("map 1");
  cluster.fail("map 2");
  cluster.succeedAll();
  expect(cluster.discarded).toEqual([]);
  cluster.scheduler.release(shuffled.id);
  expect(cluster.discarded.filter((each) => each === file)).toHaveLength(1);
});
