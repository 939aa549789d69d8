import { type Master, resolveMaster } from "@rdd-ts/scheduler/internal";
import { asUsage } from "../../ui/errors.js";
import { counted } from "../../ui/format.js";
import { printable } from "../../ui/printable.js";
import { facts, paint } from "../../ui/terminal/drawing.js";
import { adviceLines, printJson, printSections } from "../../ui/terminal/output.js";
import { explain } from "./explain.js";
import type { ParallelismFlags } from "./flags.js";
import { defaultMinPartitions } from "./min-partitions.js";

const RULES: Record<Master["mode"], string> = {
  local: "local is 1 core, local[n] is n, and local[*] is as many as the cores, CPU quota and memory allow",
  standalone: "the cores of all executors, and at least 2",
  kubernetes: "the cores of all executors, and at least 2; unless set, 2 executors of 1 core",
  yarn: "executors × cores of each, and at least 2; unless set, 2 executors of 1 core",
};

export function parallelism(flags: ParallelismFlags): void {
  const { master = "local[*]" } = flags;
  const cluster = asUsage(() => resolveMaster(master, flags));
  const { mode } = cluster;
  const { parallelism: defaultParallelism, reason, advice } = asUsage(() => explain(cluster, flags));
  const minPartitions = defaultMinPartitions(defaultParallelism);
  if (flags.json) {
    printJson({ master, mode, defaultParallelism, defaultMinPartitions: minPartitions, reason, advice });
    return;
  }
  printSections([
    [`${paint("bold", `Default parallelism ${defaultParallelism}`)} on ${printable(master)}: ${reason}`],
    facts([
      [`${mode} mode`, RULES[mode]],
      ["parallelize", `${counted(defaultParallelism, "partition")}, the default parallelism`],
      ["textFile", `asks for ${counted(minPartitions, "partition")} = min(${defaultParallelism}, 2)`],
      ["", "the files decide how many it gets: see rdd splits"],
    ]),
    adviceLines(advice),
  ]);
}
