import { directAccess, firstHadoopPath, type InputAccess } from "../input-access.js";
import type { SplitsFlags } from "./flags.js";

/** No job will run, so nothing needs to reach this Spark or to keep its history. */
const LISTING_ONLY = {
  "spark.ui.enabled": false,
  "spark.eventLog.enabled": false,
  "spark.driver.host": "127.0.0.1",
  "spark.driver.bindAddress": "127.0.0.1",
};

/** Hadoop's paths take a Spark for its client libraries. It runs on this machine, and asks nothing of YARN. */
export async function withAccess<T>(
  paths: readonly string[],
  { conf = [] }: SplitsFlags,
  use: (access: InputAccess) => Promise<T>,
): Promise<T> {
  if (firstHadoopPath(paths) === undefined) return use(directAccess);
  const { SparkContext } = await import("@rdd-ts/core");
  const { accessThrough } = await import("../hadoop-access.js");
  const sc = new SparkContext({
    appName: "rdd splits",
    master: "local[1]",
    engine: "spark",
    sparkConf: { ...LISTING_ONLY, ...Object.fromEntries(conf) },
  });
  try {
    return await use(accessThrough(sc));
  } finally {
    await sc.stop();
  }
}
