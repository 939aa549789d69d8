import { SparkError, type TaskFailure } from "../../errors.js";
import { executorNodeFlags } from "../../executor/node-flags.js";
import { DEFAULT_TASK_ATTEMPTS } from "../backend.js";
import { type Master, resolveMaster } from "../master.js";
import { type Container, containerOf, overheadOf } from "./container.js";
import {
  EXECUTOR_TIMEOUT_PROPERTY,
  MASTER_TIMEOUT_PROPERTY,
  NODE_PROPERTY,
  type SparkConf,
  type SparkOptions,
} from "./options.js";
import { countIn, MB, withJavaOptions } from "./properties.js";
import { separateSecrets } from "./secret-properties.js";
import { planVirtualMemory } from "./yarn/virtual-memory.js";

const DEFAULT_NODE_MEMORY = 1024 * MB;
/** The JVM of a local master: Spark's default heap, and its overhead. */
const LOCAL_JVM_MEMORY = (1024 + 384) * MB;
/** Spark refuses a smaller heap. */
const MIN_JVM_MB = 512;
const DEFAULT_TIMEOUT_SECONDS = 120;
/** A longer timer would fire at once. */
const MAX_TIMEOUT_SECONDS = 2_000_000;
/** Spark's scheduler walks a lineage by recursion. Untouched stack costs no memory, and the driver is in no container. */
const DRIVER_JAVA_OPTIONS = ["-Xss128m", "-XX:+ExitOnOutOfMemoryError"];

/** An application as it is handed to Spark. */
export interface Submission {
  readonly cluster: Master;
  /** All the properties that are in force. */
  readonly conf: SparkConf;
  /** The budget of each Node process in bytes. */
  readonly nodeMemory: number;
  readonly container: Container;
  readonly maxTaskAttempts: number;
  /** How long to wait for the cluster to accept the application. */
  readonly masterSeconds: number;
  /** How long a job waits without any executor. */
  readonly executorSeconds: number;
  /** The properties that `arguments` leaves for a `propertiesFile` to give. */
  readonly secrets: SparkConf;
  /** Adds to a task's failure what these settings may have to do with it. */
  advise(failure: TaskFailure): TaskFailure;
  /** The arguments of `spark-submit`. `cached` are files for YARN's distributed cache. */
  arguments(jar: string, propertiesFile?: string, cached?: readonly string[]): string[];
}

function secondsIn(conf: SparkConf, key: string): number {
  return Math.min(MAX_TIMEOUT_SECONDS, countIn(conf, key) ?? DEFAULT_TIMEOUT_SECONDS);
}

/** What holds unless the cluster's defaults or the program say otherwise. */
function ourDefaults(cluster: Master): SparkConf {
  return {
    "spark.task.maxFailures": String(DEFAULT_TASK_ATTEMPTS),
    // Else anyone who can see the web UI could cancel jobs.
    "spark.ui.killEnabled": "false",
    "spark.ui.showConsoleProgress": "false",
    // Results pass through the bridge. The driver has a limit of its own.
    "spark.driver.maxResultSize": "0",
    ...(cluster.mode === "local" && { "spark.driver.host": "127.0.0.1", "spark.ui.enabled": "false" }),
  };
}

function fromOptions({ executorMemory = 0, maxTaskAttempts, localDir }: SparkOptions): SparkConf {
  return {
    ...(executorMemory >= MIN_JVM_MB * MB && {
      "spark.executor.memory": `${Math.floor(executorMemory / MB)}m`,
    }),
    ...(maxTaskAttempts && { "spark.task.maxFailures": String(maxTaskAttempts) }),
    ...(localDir && { "spark.local.dir": localDir }),
  };
}

export function masterOf({ master, executorMemory = DEFAULT_NODE_MEMORY }: SparkOptions): Master {
  return resolveMaster(master, { executorMemory, otherMemory: LOCAL_JVM_MEMORY });
}

/** Works out what to ask of Spark. `clusterDefaults` are those of `spark-defaults.conf`. */
export function planSubmission(options: SparkOptions, clusterDefaults: SparkConf): Submission {
  const { master, appName, sparkConf = {}, executorMemory: nodeMemory = DEFAULT_NODE_MEMORY } = options;
  const invalid = Object.keys(sparkConf).find((key) => !/^spark\.[^=]+$/.test(key));
  if (invalid !== undefined) {
    throw new SparkError(
      `Spark would ignore ${JSON.stringify(invalid)} in sparkConf. A property's name starts with "spark." and has ` +
        'no "="; put "spark.hadoop." before one of Hadoop\'s.',
    );
  }
  const cluster = masterOf(options);
  const unset = Object.entries(ourDefaults(cluster)).filter(([key]) => !(key in clusterDefaults));
  const chosen = { ...Object.fromEntries(unset), ...fromOptions(options), ...sparkConf };
  const conf = { ...clusterDefaults, ...chosen };
  const needs = containerOf(conf, nodeMemory);
  const virtual = cluster.mode === "yarn" ? planVirtualMemory(conf, needs) : undefined;
  const container = { ...needs, padding: virtual?.padding ?? 0 };
  const { open, secret } = separateSecrets({
    ...chosen,
    "spark.executor.memoryOverhead": `${overheadOf(container)}m`,
    ...withJavaOptions(conf, "spark.driver.defaultJavaOptions", DRIVER_JAVA_OPTIONS),
    ...virtual?.javaOptions,
  });
  const maxTaskAttempts = countIn(conf, "spark.task.maxFailures") as number;
  const node = {
    command: options.shipNode
      ? undefined
      : (conf[NODE_PROPERTY] ?? (cluster.mode === "local" ? process.execPath : "node")),
    flags: executorNodeFlags(nodeMemory),
    virtualMemoryFlags: virtual?.nodeFlags ?? [],
    memory: nodeMemory,
  };
  return {
    cluster,
    conf,
    nodeMemory,
    container,
    maxTaskAttempts,
    masterSeconds: secondsIn(conf, MASTER_TIMEOUT_PROPERTY),
    executorSeconds: secondsIn(conf, EXECUTOR_TIMEOUT_PROPERTY),
    secrets: secret,
    advise: (failure: TaskFailure): TaskFailure => virtual?.advise(failure) ?? failure,
    arguments: (jar: string, propertiesFile?: string, cached: readonly string[] = []): string[] => [
      // A local master retries only if its name says so.
      ...["--master", cluster.mode === "local" ? `local[${cluster.cores},${maxTaskAttempts}]` : master],
      ...["--deploy-mode", "client", "--name", appName, "--class", "org.apache.spark.rddts.Bridge"],
      ...(propertiesFile ? ["--properties-file", propertiesFile] : []),
      ...Object.entries({ ...open, ...virtual?.environment }).flatMap(([key, value]) => [
        "--conf",
        `${key}=${value}`,
      ]),
      jar,
      JSON.stringify({ ...node, cached }),
    ],
  };
}
