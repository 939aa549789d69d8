import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import { cgroupLimits } from "../src/backends/cgroups.js";
import { createBackend } from "../src/backends/create-backend.js";
import { defaultExecutorMemory, executorsThatFit, thisMachine } from "../src/backends/machine.js";
import { parseMaster } from "../src/backends/master.js";
import { planSubmission } from "../src/backends/spark/submission.js";

const MB = 2 ** 20;
const GB = 2 ** 30;
const host = vi.hoisted(() => ({ root: "", cores: 64 }));

vi.mock("node:os", async (original) => ({
  ...(await original<object>()),
  availableParallelism: () => host.cores,
  cpus: () => new Array(64),
  totalmem: () => 256 * 2 ** 30,
}));
vi.mock("../src/backends/cgroups.js", async (original) => {
  const real = await original<typeof import("../src/backends/cgroups.js")>();
  return {
    cgroupLimits: () => real.cgroupLimits(host.root),
    allowedCores: () => real.allowedCores(host.root),
  };
});
vi.spyOn(process, "constrainedMemory").mockReturnValue(0);

const V2 = "30 23 0:26 / /sys/fs/cgroup rw,nosuid shared:4 - cgroup2 cgroup2 rw,nsdelegate";
const v1 = (name: string, top = "/") =>
  `33 32 0:30 ${top} /sys/fs/cgroup/${name} rw - cgroup cgroup rw,${name}`;

/** Makes the files that a process of a host with 64 cores and 256 GiB would see. */
function container(groups: string[], mounts: string[], files: Record<string, string | number>) {
  const root = mkdtempSync(join(tmpdir(), "rdd-test-"));
  onTestFinished(() => rmSync(root, { recursive: true }));
  const write = (path: string, text: string | number) => {
    mkdirSync(dirname(join(root, path)), { recursive: true });
    writeFileSync(join(root, path), `${text}\n`);
  };
  write("proc/self/cgroup", groups.join("\n"));
  write("proc/self/mountinfo", ["22 1 8:1 / / rw - ext4 /dev/sda1 rw", ...mounts].join("\n"));
  for (const [path, text] of Object.entries(files)) write(`sys/fs/cgroup/${path}`, text);
  host.root = root;
  return write;
}

describe("cgroup limits", () => {
  test.each([
    ["v2", ["0::/"], [V2], { "cpu.max": "250000 100000", "memory.max": GB }, 2.5, GB],
    [
      "v2 without limits",
      ["0::/"],
      [V2],
      { "cpu.max": "max 100000", "memory.max": "max" },
      Infinity,
      Infinity,
    ],
    [
      "v2, tightest in a parent",
      ["0::/pods/pod/app"],
      [V2],
      {
        "pods/cpu.max": "800000 100000",
        "pods/pod/cpu.max": "150000 50000",
        "pods/pod/app/cpu.max": "max 100000",
        "pods/other/cpu.max": "100000 100000",
        "pods/memory.high": GB,
        "pods/pod/app/memory.max": 2 * GB,
      },
      3,
      GB,
    ],
    [
      "v1, with only the container's part mounted",
      ["5:cpuset:/", "4:memory:/docker/abc", "3:cpu,cpuacct:/docker/abc"],
      [v1("cpuset"), v1("cpu,cpuacct", "/docker/abc"), v1("memory", "/docker/abc")],
      {
        "cpu,cpuacct/cpu.cfs_quota_us": 50_000,
        "cpu,cpuacct/cpu.cfs_period_us": 100_000,
        "memory/memory.limit_in_bytes": GB,
      },
      0.5,
      GB,
    ],
    [
      "v1 beside v2, tightest in a parent",
      ["1:cpu:/a/b", "0::/c"],
      [v1("cpu"), V2.replace("cgroup rw", "cgroup/uni\\040fied rw")],
      {
        "cpu/a/b/cpu.cfs_quota_us": -1,
        "cpu/a/b/cpu.cfs_period_us": 100_000,
        "cpu/a/cpu.cfs_quota_us": 400_000,
        "cpu/a/cpu.cfs_period_us": 100_000,
        "uni fied/c/memory.max": GB,
      },
      4,
      GB,
    ],
    ["outside the namespace", ["0::/../other"], [V2], { "cpu.max": "1 1" }, Infinity, Infinity],
    [
      "outside the mount",
      ["4:memory:/b"],
      [v1("memory", "/a")],
      { "memory/memory.limit_in_bytes": 1 },
      Infinity,
      Infinity,
    ],
    ["nonsense", ["0::/"], [V2], { "cpu.max": "100000 0", "memory.max": "" }, Infinity, Infinity],
    ["no cgroups", [], [], {}, Infinity, Infinity],
  ])("%s", (_, groups, mounts, files, cores, bytes) => {
    container(groups, mounts, files);
    expect(cgroupLimits()).toEqual({ cores, bytes });
  });
});

test.each([
  ["25000 100000", 1],
  ["250000 100000", 2],
  ["9900000 100000", 64],
  ["max 100000", 64],
])("local[*] with a quota of %s has %i executors", (quota, cores) => {
  container(["0::/"], [V2], { "cpu.max": quota });
  expect(parseMaster("local[*]")).toEqual({ mode: "local", cores });
});

test("a Node that takes a low CPU weight for a quota is not believed", () => {
  container(["0::/"], [V2], { "cpu.max": "1600000 100000" })(
    "proc/self/status",
    "Cpus_allowed_list:\t0-3,8,10-11",
  );
  const { versions } = process;
  Object.defineProperty(process, "versions", { value: { ...versions, uv: "1.49.1" } });
  host.cores = 1;
  onTestFinished(() => {
    Object.defineProperty(process, "versions", { value: versions });
    host.cores = 64;
  });
  expect(thisMachine().cores).toBe(7);
});

test.each([
  [128 * MB, undefined, 1],
  [GB, undefined, 1],
  [2 * GB, undefined, 3],
  [4 * GB, undefined, 8],
  [8 * GB, undefined, 19],
  [64 * GB, undefined, 64],
  [2 * GB, 64 * MB, 6],
  [8 * GB, 2 * GB, 3],
  [GB, 2 * GB, 1],
])("%i bytes with an executorMemory of %s hold %i executors", async (bytes, executorMemory, executors) => {
  container(["0::/"], [V2], { "memory.max": bytes });
  const options = { appName: "test", executorScript: "", executorMemory };
  const backend = createBackend({ ...options, master: "local[*]" });
  expect(backend.capabilities.knownParallelism).toBe(executors);
  expect(await backend.defaultParallelism()).toBe(executors);
  if (!executorMemory) expect(parseMaster("local[*]")).toEqual({ mode: "local", cores: executors });
  expect(await createBackend({ ...options, master: "local[9]" }).defaultParallelism()).toBe(9);
});

test("the default budgets of the executors that fit leave room for the driver", () => {
  for (let bytes = GB; bytes < 100 * GB; bytes *= 1.3) {
    const machine = { cores: 64, bytes };
    const executors = executorsThatFit(machine, {});
    expect(executors * (defaultExecutorMemory(machine, executors) + 200 * MB)).toBeLessThan(bytes - 200 * MB);
  }
});

test("a local master on Spark leaves room for the JVM", () => {
  container(["0::/"], [V2], { "memory.max": 8 * GB });
  const submission = planSubmission({ master: "local[*]", appName: "test", executorScript: "" }, {});
  expect(submission.arguments("jar").slice(0, 2)).toEqual(["--master", "local[5,4]"]);
});
