/**
 * The Spark backend. `spark-submit` starts a small Scala program (`bridge/`) that makes an RDD of each dataset, and
 * whose tasks feed the same Node executors as the local backend's. Spark schedules, shuffles, caches and recovers.
 *
 * This file is all that a program on the local engine loads of it.
 */
import { createRequire } from "node:module";
import { classPackages, openPackageLog } from "../../closures/index.js";
import type { Backend } from "../backend.js";
import type { SparkConf, SparkOptions } from "./options.js";

export type { SparkOptions };

function load(): typeof import("./spark-backend.js") {
  return createRequire(import.meta.url)("./spark.cjs");
}

/** A backend that runs plans on Apache Spark. Spark starts with the first job. */
export function createSparkBackend(options: SparkOptions): Backend {
  return new (load().SparkBackend)(options, classPackages, openPackageLog());
}

/** The properties that this machine's Spark gives every application. None, if it has no Spark that works. */
export function installedSparkDefaults(): SparkConf {
  try {
    return load().findInstallation().defaults;
  } catch {
    return {};
  }
}
