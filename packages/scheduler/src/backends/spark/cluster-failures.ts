// The words for a cluster that keeps an application waiting, or ends it. Each kind of cluster has its own remedies.
import type { Master } from "../master.js";
import { EXECUTOR_TIMEOUT_PROPERTY, MASTER_TIMEOUT_PROPERTY } from "./options.js";
import { MASTER_ADVICE } from "./probe-master.js";
import { whyEnded, whyNoContainer, whyStillWaiting } from "./yarn/failures.js";
import type { YarnReport } from "./yarn/report.js";

/** What is known of an application's cluster. */
export interface ClusterState {
  readonly master: string;
  readonly mode: Master["mode"];
  readonly applicationId: string | undefined;
  readonly yarn: YarnReport | undefined;
}

function withPatience(cause: string, property: string): string {
  return `${cause}${cause.endsWith("\n") ? "" : " "}To wait longer, raise ${property} in sparkConf.`;
}

export function notStarted({ master, mode, yarn }: ClusterState, seconds: number): string {
  const when = ` within ${seconds} seconds`;
  const cause =
    mode === "standalone"
      ? `The Spark master ${master} does not answer${when}. ${MASTER_ADVICE}`
      : `Spark did not start on ${master}${when}.`;
  return withPatience(yarn ? whyStillWaiting(yarn, when) : cause, MASTER_TIMEOUT_PROPERTY);
}

export function noExecutor({ master, mode, applicationId }: ClusterState, seconds: number): string {
  const when = ` within ${seconds} seconds`;
  const cause =
    mode === "yarn"
      ? whyNoContainer(applicationId, when)
      : `The cluster at ${master} gave no executor${when}. Check that it has workers with free cores and the memory ` +
        "that spark.executor.memory asks for, and that they can reach this machine (spark.driver.host).";
  return withPatience(cause, EXECUTOR_TIMEOUT_PROPERTY);
}

/** `how` is as "exited with code 1". */
export function exited({ master, yarn }: ClusterState, how: string, log: string): string {
  if (/All masters are unresponsive/.test(log))
    return `The Spark master ${master} does not answer. ${MASTER_ADVICE}`;
  return (
    (yarn && whyEnded(yarn)) ?? `Spark ${how}. Once the cause is mended, the next action starts it again.`
  );
}
