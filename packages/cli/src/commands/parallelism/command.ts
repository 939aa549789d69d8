import type { Command } from "commander";
import { addClusterFlags, addExamples, executorMemoryOption, masterOption } from "../flags.js";
import type { ParallelismFlags } from "./flags.js";

export function defineParallelism(rdd: Command): void {
  const command = rdd
    .command("parallelism")
    .summary("explain the default partition counts of a master")
    .description(
      "Show how many partitions parallelize and textFile make unless told. No cluster is contacted.",
    )
    .addOption(masterOption())
    .addOption(executorMemoryOption());
  addClusterFlags(command)
    .option("--json", "print JSON")
    .action(async (flags: ParallelismFlags) => (await import("./parallelism.js")).parallelism(flags));
  addExamples(
    command,
    'rdd parallelism --master "local[4]"',
    "rdd parallelism --master spark://host:7077 --total-executor-cores 16",
    "rdd parallelism --master yarn --num-executors 3 --executor-cores 4",
  );
}
