import { missingSpark, pyspark, rddTs, spark } from "../engines.js";
import { sort, wordCount } from "../jobs.js";
import { startStandaloneCluster } from "../standalone-cluster.js";
import { type Suite, sideBySide } from "./suite.js";

/** rdd-ts, Scala Spark and PySpark on one standalone cluster of two one-core workers. */
export const cluster: Suite = {
  name: "cluster",
  jobs: [wordCount, sort],
  async run(jobs, settings) {
    const skipped = missingSpark(settings);
    if (skipped) return jobs.map((job) => ({ job: job.name, label: "all", samples: [], skipped }));
    settings.log("starting the cluster");
    const { url, pids, stop } = await startStandaloneCluster({ sparkHome: settings.sparkHome ?? "" });
    try {
      const contenders = [rddTs, spark, pyspark].map((engine) => ({ engine, master: url, daemons: pids }));
      return await sideBySide(this.name, jobs, () => contenders).run(jobs, settings);
    } finally {
      await stop();
    }
  },
};
