import { type Command, Option } from "commander";
import { addExamples, addInputFlags, confOption, count, repeatable, size } from "../flags.js";
import type { SplitsFlags } from "./flags.js";

export function defineSplits(rdd: Command): void {
  const command = rdd
    .command("splits")
    .summary("explain how files are cut into partitions")
    .description(
      "Show the partitions that files are read in, their hosts, and the arithmetic that decides them.",
    )
    .argument("[paths...]", "files, directories or globs: local, s3:// or hdfs://")
    .option("--size <size>", "a file that is elsewhere, such as 10g; repeatable", repeatable(size(0)))
    .option("--gzip", "the files of --size are gzipped")
    .option(
      "--min-partitions <n>",
      "as given to the source (default: 2, or 1 on one core; for Parquet, the cores)",
      count(0),
    )
    .addOption(
      new Option("--api <api>", "Hadoop's old API (textFile) or new one (newAPIHadoopFile)")
        .choices(["old", "new", "both"])
        .default("old"),
    )
    .option(
      "--block-size <size>",
      "default: each file's own, which is 32m for local files; 128m for Parquet and --size",
      size(1),
    )
    .option("--min-size <size>", "the smallest split size", size(0))
    .option("--max-size <size>", "the largest split size of the new API", size(1));
  addInputFlags(command)
    .addOption(confOption())
    .option("--all", "list every split, however many")
    .option("--json", "print JSON")
    .action(async (paths: string[], flags: SplitsFlags) =>
      (await import("./splits.js")).splits(paths, flags),
    );
  addExamples(
    command,
    "rdd splits --size 100 --min-partitions 8",
    "rdd splits logs/ --min-partitions 16",
    "rdd splits s3://lake/events",
    "rdd splits hdfs:///logs --api both",
    "rdd splits --size 10g --api both --max-size 64m --json",
  );
}
