import { fileURLToPath } from "node:url";
import {
  type Backend,
  createSparkBackend,
  LocalBackend,
  type SchedulerEvent,
} from "@rdd-ts/scheduler/internal";
import type { Settings } from "./settings.js";

export function createBackend(settings: Settings, onEvent: (event: SchedulerEvent) => void): Backend {
  const { cluster, engine, executorMemory, localDir, maxTaskAttempts } = settings;
  const executorScript = fileURLToPath(new URL("./executor.cjs", import.meta.url));
  const options = { executorScript, executorMemory, localDir, maxTaskAttempts, onEvent };
  if (cluster.mode === "local" && engine === "local")
    return new LocalBackend({ ...options, cores: cluster.cores });
  const { master, appName, sparkConf, shipNode } = settings;
  return createSparkBackend({ ...options, master, appName, sparkConf, shipNode });
}
