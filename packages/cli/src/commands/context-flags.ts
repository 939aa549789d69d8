import type { SparkContextOptions } from "@rdd-ts/core";
import { type Command, Option } from "commander";
import { asUsage, BadUsage } from "../ui/errors.js";
import {
  addClusterFlags,
  type ClusterFlags,
  confOption,
  executorMemoryOption,
  masterOption,
} from "./flags.js";

/** The flags that stand for options of a `SparkContext`. */
export interface ContextFlags extends ClusterFlags {
  readonly master?: string;
  readonly appName?: string;
  readonly name?: string;
  readonly executorMemory?: number;
  readonly localDir?: string;
  readonly engine?: SparkContextOptions["engine"];
  readonly compat?: "spark-1.4";
  readonly shipNode?: boolean;
  readonly conf?: [key: string, value: string][];
}

export function addContextFlags(command: Command): Command {
  command
    .addOption(masterOption())
    .option("--app-name <name>", "the application's name (also --name)")
    .addOption(new Option("--name <name>").hideHelp())
    .addOption(executorMemoryOption())
    .option("--local-dir <folder>", "where shuffles and spills are written")
    .addOption(
      new Option("--engine <name>", "what runs a local master").choices(["local", "inline", "spark"]),
    )
    .addOption(
      new Option("--compat <version>", "follow older rules for repartition and take").choices(["spark-1.4"]),
    )
    .optionsGroup("Spark options:")
    .addOption(confOption())
    .option("--ship-node", "send this machine's node to workers that have none");
  return addClusterFlags(command);
}

function withoutUnset<T extends object>(object: T): T {
  return Object.fromEntries(Object.entries(object).filter(([, value]) => value !== undefined)) as T;
}

/** Makes the flags the defaults of every context in this process, over those that it inherited. */
export async function applyContextFlags(flags: ContextFlags): Promise<void> {
  const { master, executorMemory, localDir, engine, compat, shipNode } = flags;
  if (master !== undefined) {
    const { parseMaster } = await import("@rdd-ts/scheduler");
    asUsage(() => parseMaster(master));
  }
  const sparkConf = {
    ...Object.fromEntries(flags.conf ?? []),
    ...withoutUnset({
      "spark.executor.instances": flags.numExecutors,
      "spark.executor.cores": flags.executorCores,
      "spark.cores.max": flags.totalExecutorCores,
    }),
  } as SparkContextOptions["sparkConf"];
  const inherited = inheritedOptions();
  process.env.RDD_TS_OPTIONS = JSON.stringify({
    ...inherited,
    ...withoutUnset({
      master,
      appName: flags.appName ?? flags.name,
      executorMemory,
      localDir,
      engine,
      compat,
      shipNode,
    }),
    sparkConf: { ...inherited.sparkConf, ...sparkConf },
  });
}

function inheritedOptions(): SparkContextOptions {
  try {
    return { ...JSON.parse(process.env.RDD_TS_OPTIONS || "{}") };
  } catch {
    throw new BadUsage(
      "The environment variable RDD_TS_OPTIONS must be a JSON object of SparkContext options.",
    );
  }
}
