import type { Command } from "commander";
import { type WatchFlags, watchJobs } from "../../ui/watch-jobs.js";
import { addContextFlags, applyContextFlags, type ContextFlags } from "../context-flags.js";
import { addExamples } from "../flags.js";
import { addWatchFlags } from "../watch-flags.js";
import { addInspectFlags, type InspectFlags, inspectionOf } from "./inspect.js";

export function defineRun(rdd: Command): void {
  const command = rdd
    .command("run")
    .summary("run a TypeScript or JavaScript program")
    .description("Run a program. The options fill in what its SparkContext leaves unset.")
    .usage("<program> [options] [-- args...]")
    .argument("<program>", "a TypeScript or JavaScript file")
    .argument("[args...]", "the program's own arguments");
  addContextFlags(addWatchFlags(addInspectFlags(command))).action(
    async (program: string, args: string[], flags: ContextFlags & WatchFlags & InspectFlags) => {
      const { findProgram, launch } = await import("./launch.js");
      const path = findProgram(program);
      const inspection = inspectionOf(flags);
      await applyContextFlags(inspection ? { ...flags, engine: "inline" } : flags);
      await watchJobs(flags, program);
      await launch(path, args, inspection);
    },
  );
  addExamples(
    command,
    "rdd run word-count.ts -- books/*.txt",
    'rdd run job.ts --master "local[4]" --executor-memory 1g --report report.html',
    "rdd run job.ts --ui",
    "rdd run job.ts --inspect-brk",
    "rdd run job.ts --master spark://host:7077 --total-executor-cores 16",
    "rdd run job.ts --master yarn --queue default --num-executors 3",
  );
}
