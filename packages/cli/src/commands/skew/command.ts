import { type Command, Option } from "commander";
import { addSparkFlags } from "../context-flags.js";
import {
  addExamples,
  addInputFlags,
  count,
  executorMemoryOption,
  masterOption,
  repeatable,
} from "../flags.js";
import type { SkewFlags } from "./flags.js";

export function defineSkew(rdd: Command): void {
  const command = rdd
    .command("skew")
    .summary("show how a key spreads records over partitions")
    .description("Read files, and count the records that a shuffle by a key would send to each partition.")
    .argument("<paths...>", "files, directories or globs: local, s3:// or hdfs://")
    .option(
      "-k, --key <field>",
      "a column, a path such as user.id, key or value of a sequence file, or a word of a text line, from 1 (default: the line); repeat it for a tuple",
      repeatable(String),
    )
    .option("--numeric", "read the key as a number, which hashes and sorts unlike its text")
    .addOption(
      new Option("--partitioner <kind>", "hash as in reduceByKey, or range as in sortByKey")
        .choices(["hash", "range"])
        .default("hash"),
    )
    .option(
      "-n, --num-partitions <n>",
      "partitions to fill (default: as many as are read)",
      count(1, 1_000_000),
    );
  addInputFlags(command)
    .addOption(
      new Option("--int64 <type>", "as given to parquetFile or sequenceFile").choices(["number", "bigint"]),
    )
    .option("--min-partitions <n>", "as given to the source; range bounds depend on it", count(0, 1_000_000))
    .option("--top <n>", "how many of the hottest keys to show", count(1, 10_000), 5)
    .addOption(masterOption())
    .addOption(executorMemoryOption())
    .option("--all", "list every partition, however many")
    .option("--json", "print JSON")
    .action((paths: string[], flags: SkewFlags) => {
      // If it were awaited, stages would be named for the line of the argument parser that waits.
      void import("./skew.js").then(({ skew }) => skew(paths, flags));
    });
  addSparkFlags(command);
  addExamples(
    command,
    "rdd skew orders.csv --key country -n 8",
    "rdd skew orders.csv --key price --numeric --partitioner range -n 4",
    "rdd skew events/*.jsonl --key user.id -n 200 --json",
    "rdd skew events.parquet --key day --key user.country",
    "rdd skew access.log --key 1 -n 16",
    "rdd skew hdfs:///orders --key country --master yarn --queue etl --num-executors 8",
  );
}
