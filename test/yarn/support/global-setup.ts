import { HadoopCluster } from "../../support/hadoop.js";

/** Starts one Hadoop for all the files. One that `RDD_TS_HADOOP` names is used instead, and left running. */
export default async function startHadoop() {
  if (!process.env.SPARK_HOME)
    throw new Error('SPARK_HOME is not set. To install Spark: eval "$(.ci/install-spark)"');
  const given = process.env.RDD_TS_HADOOP;
  const hadoop = given ? new HadoopCluster(given) : await HadoopCluster.start();
  Object.assign(process.env, hadoop.env, { RDD_TS_HADOOP: hadoop.folder });
  return given ? undefined : () => hadoop.stop();
}
