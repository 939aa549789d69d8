import type { SchedulerBackend } from "./backend.js";
import { InlineBackend } from "./inline/inline-backend.js";
import { LocalBackend } from "./local/local-backend.js";
import { resolveMaster } from "./master.js";
import { createSparkBackend, type SparkOptions } from "./spark/load.js";

/** The one place that chooses a backend. A local master runs on Spark only if `engine` says so. */
export function createBackend(
  options: SparkOptions & { readonly engine?: "local" | "inline" | "spark" },
): SchedulerBackend {
  const master = resolveMaster(options.master, options);
  if (master.mode !== "local" || options.engine === "spark")
    return createSparkBackend(options) as SchedulerBackend;
  const Backend = options.engine === "inline" ? InlineBackend : LocalBackend;
  return new Backend({ ...options, cores: master.cores });
}
