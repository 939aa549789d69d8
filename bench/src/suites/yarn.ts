import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { HadoopCluster } from "../../../test/support/hadoop.js";
import { compare, inputOf, type Result } from "../compare.js";
import { missingSpark, pyspark, rddTs, spark } from "../engines.js";
import { wordCount } from "../jobs.js";
import type { Settings } from "../settings.js";
import type { Suite } from "./suite.js";

/** What every engine gets: one-core executors, and Spark's jars already on the workers, as on a real cluster. */
function writeSparkDefaults(hadoop: HadoopCluster, { sparkHome, cores }: Settings): string {
  const folder = join(hadoop.folder, "spark-conf");
  mkdirSync(folder);
  const lines = [
    `spark.yarn.jars local:${sparkHome}/jars/*`,
    `spark.executor.instances ${cores}`,
    "spark.ui.enabled false",
    // Without more room, YARN's check of virtual memory kills plain Spark on Java 17.
    "spark.yarn.am.memoryOverhead 1g",
    "spark.executor.memoryOverhead 1g",
  ];
  writeFileSync(join(folder, "spark-defaults.conf"), lines.join("\n"));
  return folder;
}

async function countWords(hadoop: HadoopCluster, settings: Settings): Promise<Result[]> {
  const text = readFileSync(join(await inputOf(wordCount, settings), "text.txt"));
  await hadoop.hdfs.write("/bench/text.txt", text);
  const shared = {
    master: "yarn",
    input: `${hadoop.url}/bench`,
    env: { ...hadoop.env, SPARK_CONF_DIR: writeSparkDefaults(hadoop, settings) },
    daemons: hadoop.hosts.map((host) => hadoop.pidOf("nodemanager", host)),
  };
  const contenders = [rddTs, spark, pyspark].map((engine) => ({ engine, ...shared }));
  return compare(wordCount, contenders, settings);
}

/** rdd-ts, Scala Spark and PySpark on the YARN of `.ci/hadoop`, reading from its HDFS. */
export const yarn: Suite = {
  name: "yarn",
  jobs: [wordCount],
  async run(_, settings) {
    const skipped = missingSpark(settings);
    if (skipped) return [{ job: wordCount.name, label: "all", samples: [], skipped }];
    settings.log("starting Hadoop");
    const hadoop = await HadoopCluster.start();
    try {
      return await countWords(hadoop, settings);
    } finally {
      await hadoop.stop();
    }
  },
};
