/**
 * Reads the limits of a Linux container, which Node reports only in part.
 *
 * `availableParallelism` ignores quotas on Node 20. Later it still misses those of cgroup v1 and, in some versions, of
 * a parent cgroup or of less than one core. `constrainedMemory` misses a parent's limit.
 */
import { readFileSync } from "node:fs";
import { join, posix } from "node:path";

/** Each is `Infinity` where there is no limit. */
export interface CgroupLimits {
  /** May be a fraction. */
  readonly cores: number;
  readonly bytes: number;
}

/** Empty if the file cannot be read: most of these exist only in some cgroups. */
function textOf(...path: string[]): string {
  try {
    return readFileSync(join(...path), "utf8").trim();
  } catch {
    return "";
  }
}

/** `mountinfo` writes a space as `\040`. */
function unescaped(path: string): string {
  return path.replace(/\\([0-7]{3})/g, (_, octal: string) => String.fromCharCode(Number.parseInt(octal, 8)));
}

/** The folders of this process's cgroup and of its visible ancestors, whose limits bind it too. */
function foldersOf(root: string, controller: string): string[] {
  const groups = [...textOf(root, "proc/self/cgroup").matchAll(/^\d+:([^:\n]*):(\/.*)$/gm)];
  // A controller that a v1 hierarchy has taken is not in the unified one.
  const v1 = groups.find(([, controllers]) => controllers.split(",").includes(controller));
  const group = (v1 ?? groups.find(([, controllers]) => controllers === ""))?.[2];
  // A process outside its cgroup namespace can see none of its limits.
  if (group === undefined || group.split("/").includes("..")) return [];
  const mounts = textOf(root, "proc/self/mountinfo").matchAll(
    /^\d+ \d+ \S+ (\S+) (\S+) .* - (cgroup2?) \S+ (\S+)$/gm,
  );
  return [...mounts].flatMap(([, top, mountPoint, type, options]) => {
    if (v1 ? type !== "cgroup" || !options.split(",").includes(controller) : type !== "cgroup2") return [];
    // A container often has only its own part of the hierarchy mounted.
    const steps = posix.relative(unescaped(top), group).split("/").filter(Boolean);
    if (steps[0] === "..") return [];
    return Array.from({ length: steps.length + 1 }, (_, depth) =>
      join(root, unescaped(mountPoint), ...steps.slice(0, depth)),
    );
  });
}

/** No limit is written as `max` or -1, or not at all. */
function least(limits: readonly number[]): number {
  return Math.min(...limits.filter((limit) => limit > 0));
}

/** The tightest limits on this process. `root` holds `proc` and `sys`. */
export function cgroupLimits(root = "/"): CgroupLimits {
  const quotas = foldersOf(root, "cpu").map((folder) => {
    const [quota, period] = (
      textOf(folder, "cpu.max") ||
      `${textOf(folder, "cpu.cfs_quota_us")} ${textOf(folder, "cpu.cfs_period_us")}`
    ).split(" ");
    return Number(quota) / Number(period);
  });
  const sizes = foldersOf(root, "memory").flatMap((folder) =>
    ["memory.max", "memory.high", "memory.limit_in_bytes"].map((file) => Number(textOf(folder, file))),
  );
  return { cores: least(quotas), bytes: least(sizes) };
}

/** How many cores this process may be scheduled on, if Linux says. */
export function allowedCores(root = "/"): number | undefined {
  const ranges = /^Cpus_allowed_list:\s*(\d[\d,-]*)$/m.exec(textOf(root, "proc/self/status"))?.[1].split(",");
  return ranges?.reduce((sum, range) => {
    const [first, last = first] = range.split("-").map(Number);
    return sum + last - first + 1;
  }, 0);
}
