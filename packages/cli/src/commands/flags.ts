import bytes from "bytes";
import { type Command, InvalidArgumentError, Option } from "commander";
import { bytesIn } from "../../../../common/sizes.js";

/** A parser of whole numbers from `min` up to `max`. */
export function count(min: number, max = 2 ** 31 - 1): (text: string) => number {
  return (text) => {
    if (/^\d+$/.test(text) && Number(text) >= min && Number(text) <= max) return Number(text);
    throw new InvalidArgumentError(`Give a whole number from ${min} to ${max}.`);
  };
}

/** A parser of sizes of at least `min` bytes, written as `SparkContext` takes them. */
export function size(min: number): (text: string) => number {
  return (text) => {
    // A fraction of a byte is surely a size without its unit.
    const parsed = /\.\d+\s*b?\s*$/i.test(text) ? undefined : bytesIn(text);
    if (parsed !== undefined && parsed >= min && Number.isSafeInteger(parsed)) return parsed;
    throw new InvalidArgumentError(`Give a number of bytes or a size such as 256m, at least ${bytes(min)}.`);
  };
}

export function repeatable<T>(parse: (text: string) => T): (text: string, earlier?: T[]) => T[] {
  return (text, earlier = []) => [...earlier, parse(text)];
}

export function masterOption(): Option {
  return new Option(
    "--master <url>",
    "local, local[n], local[*] (the default), spark://host:port, yarn or k8s://host:port",
  );
}

function property(text: string): [string, string] {
  const at = text.indexOf("=");
  if (at < 1) throw new InvalidArgumentError("Write it as key=value.");
  return [text.slice(0, at), text.slice(at + 1)];
}

export function confOption(): Option {
  return new Option("--conf <key=value>", "a Spark property; repeatable").argParser(repeatable(property));
}

export function executorMemoryOption(): Option {
  return new Option("--executor-memory <size>", "each executor's memory budget, such as 512m").argParser(
    size(64 * 1024),
  );
}

const FORMATS = ["csv", "json", "text", "parquet", "sequence"] as const;
export type Format = (typeof FORMATS)[number];

/** Which files a command's paths stand for, and what they hold. */
export interface InputFlags {
  readonly format?: Format;
  readonly recursive?: boolean;
  readonly hivePartitioning?: boolean;
}

export function addInputFlags(command: Command): Command {
  return command
    .addOption(
      new Option("--format <format>", "default: by the files' names and first bytes").choices(FORMATS),
    )
    .option("--recursive", "read subdirectories")
    .option(
      "--hive-partitioning",
      "read key=value folders as fields, as is done for Parquet or a table's folder",
    )
    .option("--no-hive-partitioning", "take them for ordinary folders");
}

/** The size of a cluster, as `spark-submit` is told it. */
export interface ClusterFlags {
  readonly numExecutors?: number;
  readonly executorCores?: number;
  readonly totalExecutorCores?: number;
  readonly conf?: [key: string, value: string][];
}

/** The Spark properties that flags stand for. As in `spark-submit`, a flag outranks `--conf`. */
export function propertiesOf(
  flags: ClusterFlags,
  others: Record<string, string | undefined> = {},
): Record<string, string | number> {
  const named = Object.entries({
    "spark.executor.instances": flags.numExecutors,
    "spark.executor.cores": flags.executorCores,
    "spark.cores.max": flags.totalExecutorCores,
    ...others,
  }).filter(([, value]) => value !== undefined);
  return Object.fromEntries([...(flags.conf ?? []), ...named]);
}

export function addClusterFlags(command: Command): Command {
  return command
    .addOption(confOption())
    .option("--num-executors <n>", "executors to ask of YARN or Kubernetes", count(1))
    .option("--executor-cores <n>", "cores of each Spark executor", count(1))
    .option("--total-executor-cores <n>", "cores to ask of a standalone cluster", count(1));
}

export function addExamples(command: Command, ...examples: string[]): Command {
  return command.addHelpText("after", `\nExamples:\n${examples.map((each) => `  ${each}`).join("\n")}`);
}
