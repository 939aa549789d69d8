import type { ClusterState } from "./cluster-failures.js";

/** What an application that has no executor is waiting for, in a few words. */
export function describeWait({ applicationId, yarn }: ClusterState): string {
  if (applicationId) return `Waiting for an executor for ${applicationId}`;
  if (yarn?.id && yarn.queue) return `Waiting for YARN to start ${yarn.id}, in the queue ${yarn.queue}`;
  if (yarn?.state === "UPLOADING") return "Uploading the application to YARN";
  if (yarn?.state === "UNREACHABLE") return "Waiting for YARN's ResourceManager to answer";
  return "Starting Spark";
}
