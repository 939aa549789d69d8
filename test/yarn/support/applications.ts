import { randomUUID } from "node:crypto";
import { readdirSync, readFileSync } from "node:fs";
import { expect, onTestFinished } from "vitest";
import { hadoop, hdfsFolder, yarnOptions } from "./yarn.js";

export const PATIENTLY = { timeout: 240_000, interval: 200 };

export const killApplication = (id: string) =>
  hadoop.resourceManager(`/apps/${id}/state`, "PUT", { state: "KILLED" });

/** The command lines that mention a text, as those of containers and their Node processes do an application's id. */
function processesWith(text: string) {
  return readdirSync("/proc").flatMap((pid) => {
    try {
      const command = readFileSync(`/proc/${pid}/cmdline`, "utf8");
      return command.includes(text) ? command.slice(0, 200) : [];
    } catch {
      return [];
    }
  });
}

/** Options for small applications of the running test, with a name and a staging folder by which to follow them. */
export async function trackedApplications(sparkConf = {}) {
  const appName = `test-${randomUUID()}`;
  const staging = await hdfsFolder();
  const conf = { "spark.yarn.stagingDir": staging.url, "spark.executor.instances": 1, ...sparkConf };
  const all = async () => (await hadoop.applications()).filter(({ name }) => name === appName);
  onTestFinished(async () => {
    for (const { id } of await all()) await killApplication(id);
  });
  async function staged() {
    const [user] = await hadoop.hdfs.names(staging.path);
    const folder = `${staging.path}/${user}/.sparkStaging`;
    return user ? hadoop.hdfs.names(folder) : [];
  }
  async function leftovers() {
    const applications = await all();
    return [
      ...applications.filter(({ finalStatus }) => finalStatus === "UNDEFINED").map(({ state }) => state),
      ...[appName, ...applications.map(({ id }) => id)].flatMap(processesWith),
      ...(await staged()),
    ];
  }
  return {
    options: { ...yarnOptions(conf), appName, executorMemory: "256m" },
    all,
    staged,
    /** Waits until no application is live, and there is no process of theirs and no staged file. */
    leaveNothing: () => expect.poll(leftovers, PATIENTLY).toEqual([]),
  };
}

export async function attemptsOf(id: string) {
  const { appAttempts } = await hadoop.resourceManager(`/apps/${id}/appattempts`);
  return appAttempts.appAttempt.length;
}

/**
 * Starts an idle application for the running test, and gives the properties of one that then has to wait: a queue
 * admits its first ApplicationMaster whatever the size, but no other beyond its limit.
 */
export async function fillQueue() {
  const { "application-id": id } = await hadoop.resourceManager("/apps/new-application", "POST");
  await hadoop.resourceManager("/apps", "POST", {
    "application-id": id,
    "application-name": "idle",
    "am-container-spec": { commands: { command: "sleep 600" } },
    resource: { memory: 1024, vCores: 1 },
  });
  onTestFinished(() => killApplication(id));
  const containers = async () => (await hadoop.resourceManager(`/apps/${id}`)).app.runningContainers;
  await expect.poll(containers, PATIENTLY).toBe(1);
  return { "spark.yarn.am.memory": "7g" };
}
