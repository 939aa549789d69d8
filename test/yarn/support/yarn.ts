import { randomUUID } from "node:crypto";
import { afterAll, beforeAll, onTestFinished } from "vitest";
import { SparkContext } from "../../../packages/core/dist/index.js";
import { QUICK_JVM } from "../../spark/support/cluster.js";
import { HadoopCluster } from "../../support/hadoop.js";

export const hadoop = new HadoopCluster(process.env.RDD_TS_HADOOP);

/** `SparkContext` options that run on it. What they set only shortens the start: no limit or check is changed. */
export function yarnOptions(sparkConf = {}) {
  return {
    master: "yarn",
    sparkConf: {
      // The workers are this machine, so Spark's 400 MB need not travel.
      "spark.yarn.jars": `local:${process.env.SPARK_HOME}/jars/*`,
      "spark.ui.enabled": "false",
      "spark.driver.extraJavaOptions": QUICK_JVM,
      "spark.yarn.am.extraJavaOptions": QUICK_JVM,
      "spark.executor.extraJavaOptions": QUICK_JVM,
      "spark.rdd-ts.masterTimeout": "280",
      "spark.rdd-ts.executorTimeout": "280",
      ...sparkConf,
    },
  };
}

export interface OnYarn {
  sc: SparkContext;
}

/** One application for the tests of a group. */
export function useYarnApplication(sparkConf = {}, options = {}) {
  const shared = {} as OnYarn;
  beforeAll(async () => {
    shared.sc = new SparkContext({ ...yarnOptions(sparkConf), ...options });
    await shared.sc.range(0, 1, 1, 1).count();
  });
  afterAll(() => shared.sc?.stop());
  return shared;
}

/** A new folder of HDFS for the running test: its `path` for `hadoop.hdfs`, and its `url` for a program. */
export async function hdfsFolder() {
  const path = `/tests/${randomUUID()}`;
  await hadoop.hdfs.mkdirs(path);
  onTestFinished(() => hadoop.hdfs.remove(path));
  return { path, url: hadoop.url + path };
}
