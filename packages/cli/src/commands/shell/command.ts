import type { Command } from "commander";
import { type WatchFlags, watchJobs } from "../../ui/watch-jobs.js";
import { addContextFlags, applyContextFlags, type ContextFlags } from "../context-flags.js";
import { addExamples } from "../flags.js";
import { addWatchFlags } from "../watch-flags.js";

export function defineShell(rdd: Command): void {
  const command = rdd
    .command("shell")
    .summary("try things in a REPL with sc ready")
    .description(
      "Start a TypeScript REPL with a SparkContext as sc. A promise is awaited before it is shown.",
    );
  addContextFlags(addWatchFlags(command)).action(async (flags: ContextFlags & WatchFlags) => {
    await applyContextFlags(flags);
    await watchJobs(flags, "rdd shell");
    await (await import("./shell.js")).shell();
  });
  addExamples(
    command,
    'rdd shell --master "local[4]"',
    "echo 'sc.parallelize([1, 2, 3, 4, 5, 6, 7], 4).glom().collect()' | rdd shell",
  );
}
