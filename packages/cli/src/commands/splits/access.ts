import { BadUsage } from "../../ui/errors.js";
import { directAccess, firstHadoopPath, type InputAccess } from "../input-access.js";
import type { SplitsFlags } from "./flags.js";

/** No job will run, so nothing needs to reach this Spark or to keep its history. */
const LISTING_ONLY = {
  "spark.ui.enabled": false,
  "spark.eventLog.enabled": false,
  "spark.driver.host": "127.0.0.1",
  "spark.driver.bindAddress": "127.0.0.1",
};

/** The properties that change a job's splits, and the flag that does the same here. */
const FLAGS_OF_PROPERTIES: readonly (readonly [RegExp, string])[] = [
  [/\.(split\.minsize|min\.split\.size)$/, "--min-size"],
  [/\.(split\.maxsize|max\.split\.size)$/, "--max-size"],
  [/\.input\.dir\.recursive$/, "--recursive"],
  [/\.(fs\.local\.block\.size|sql\.files\.maxPartitionBytes)$/, "--block-size"],
  [/\.(default\.parallelism|minPartitionNum|leafNodeDefaultParallelism)$/, "--min-partitions"],
];

/** `--conf` only says how files are reached. To pass over any other property would explain the wrong splits. */
function checkConf({ conf = [] }: SplitsFlags, needsSpark: boolean): void {
  for (const [key] of conf) {
    const flag = FLAGS_OF_PROPERTIES.find(([property]) => property.test(key))?.[1];
    if (flag) throw new BadUsage(`rdd splits does not follow ${key}; use ${flag}`);
  }
  if (conf.length > 0 && !needsSpark)
    throw new BadUsage(
      "--conf goes with a path such as hdfs://; local files and S3 are listed without Spark",
    );
}

/** Hadoop's paths take a Spark for its client libraries. It runs on this machine, and asks nothing of YARN. */
export async function withAccess<T>(
  paths: readonly string[],
  flags: SplitsFlags,
  use: (access: InputAccess) => Promise<T>,
): Promise<T> {
  const needsSpark = firstHadoopPath(paths) !== undefined;
  checkConf(flags, needsSpark);
  if (!needsSpark) return use(directAccess);
  const { SparkContext } = await import("@rdd-ts/core");
  const { accessThrough } = await import("../hadoop-access.js");
  const sc = new SparkContext({
    appName: "rdd splits",
    master: "local[1]",
    engine: "spark",
    sparkConf: { ...LISTING_ONLY, ...Object.fromEntries(flags.conf ?? []) },
  });
  try {
    return await use(accessThrough(sc));
  } finally {
    await sc.stop();
  }
}
