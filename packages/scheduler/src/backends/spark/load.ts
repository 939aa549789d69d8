/**
 * The Spark backend. `spark-submit` starts a small Scala program (`bridge/`) that makes an RDD of each dataset, and
 * whose tasks feed the same Node executors as the local backend's. Spark schedules, shuffles, caches and recovers.
 *
 * This file is all that a program on the local engine loads of it.
 */
import { createRequire } from "node:module";
import { classPackages, openPackageLog } from "../../closures/index.js";
import type { Backend } from "../backend.js";
import type { SparkOptions } from "./options.js";

export type { SparkOptions };

/** A backend that runs plans on Apache Spark. Spark starts with the first job. */
export function createSparkBackend(options: SparkOptions): Backend {
  const { SparkBackend } = createRequire(import.meta.url)(
    "./spark.cjs",
  ) as typeof import("./spark-backend.js");
  return new SparkBackend(options, classPackages, openPackageLog());
}
