// What went wrong on YARN and what to do about it, from the bridge's last report.
import { statSync } from "node:fs";
import { SparkError } from "../../../errors.js";
import type { YarnReport } from "./report.js";

const MAX_DIAGNOSTICS = 1500;

/** Without its files, Hadoop would look for a ResourceManager on this machine. */
export function checkHadoopConfDir(folder: string | undefined): void {
  // Spark takes a list of folders too.
  if (folder?.split(":").some((each) => statSync(each, { throwIfNoEntry: false })?.isDirectory())) return;
  const cause = folder ? `${folder} is not a folder` : "neither HADOOP_CONF_DIR nor YARN_CONF_DIR is set";
  throw new SparkError(
    `Cannot find the YARN cluster: ${cause}. Set HADOOP_CONF_DIR, in the environment or in spark-env.sh, to the ` +
      "folder that holds its core-site.xml and yarn-site.xml, often /etc/hadoop/conf.",
  );
}

/** YARN's own words, without their stack traces. */
function quoted({ diagnostics = "" }: YarnReport): string {
  const lines = diagnostics.split("\n").filter((line) => line.trim() && !/^\s+(at |\.\.\. )/.test(line));
  return lines.length === 0 ? "" : `\nYARN says: ${lines.join("\n  ").slice(0, MAX_DIAGNOSTICS)}`;
}

function silentResourceManager({ resourceManagers }: YarnReport, when = ""): string {
  return (
    `YARN's ResourceManager at ${resourceManagers.join(" or ")} does not answer${when}. Check that it is running, ` +
    "and that the yarn-site.xml in HADOOP_CONF_DIR is the cluster's."
  );
}

function unreachableDriver({ id, driver }: YarnReport, when = ""): string {
  return (
    `The ApplicationMaster of ${id} could not reach this machine at ${driver}${when}. Set spark.driver.host to an ` +
    "address that the cluster can reach, and let spark.driver.port and spark.driver.blockManager.port through any firewall."
  );
}

/** Why the application has not started. `when` is as " within 5 seconds". */
export function whyStillWaiting(report: YarnReport, when: string): string {
  const { state, id, queue } = report;
  if (state === "CONNECTING" || state === "UNREACHABLE") return silentResourceManager(report, when);
  if (state === "UPLOADING") {
    return (
      `Spark did not upload the application to YARN${when}. Check that HDFS is up and out of safe mode. To send less, ` +
      "keep Spark's jars on the cluster and name them in spark.yarn.jars or spark.yarn.archive."
    );
  }
  if (state === "RUNNING")
    return report.hasConnected ? whyNoContainer(id, when) : unreachableDriver(report, when);
  return (
    `YARN did not start ${id}${when}: it was still waiting in the queue ${queue}, and has been withdrawn. See what ` +
    `runs there with \`yarn application -list\`, or choose another with --queue (spark.yarn.queue).${quoted(report)}\n`
  );
}

export function whyNoContainer(id: string | undefined, when: string): string {
  return (
    `YARN gave ${id} no executor${when}. Check that its queue has room for a container of spark.executor.memory plus ` +
    `spark.executor.memoryOverhead. If containers start and fail, see \`yarn logs -applicationId ${id}\`.`
  );
}

/** Why the bridge has exited, if YARN is the cause. */
export function whyEnded(report: YarnReport): string | undefined {
  const { state, id, diagnostics = "", driver } = report;
  if (state === "UNREACHABLE") return silentResourceManager(report);
  if (state === "KILLED")
    return `${id} was killed on YARN. The next action starts another application.${quoted(report)}`;
  if (state !== "FAILED" && state !== "FINISHED") return undefined;
  if (/unknown queue|non-leaf queue|submit applications to queue/i.test(diagnostics)) {
    return (
      "YARN refused the application's queue. Name one that you may use with --queue (spark.yarn.queue); " +
      `\`mapred queue -showacls\` lists them.${quoted(report)}`
    );
  }
  const port = driver?.slice(driver.lastIndexOf(":"));
  const missedDriver = new RegExp(`(Failed to connect to|Connecting to|reply from) \\S*${port}\\b`).test(
    diagnostics,
  );
  if (missedDriver && !report.hasConnected) return unreachableDriver(report) + quoted(report);
  return `YARN ended ${id}. See \`yarn logs -applicationId ${id}\`; the next action starts another application.${quoted(report)}`;
}
