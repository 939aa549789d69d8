import { existsSync, mkdirSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { afterAll, beforeAll, expect } from "vitest";
import { type StandaloneCluster, startStandaloneCluster } from "../../../bench/src/standalone-cluster.js";
import { SparkContext } from "../../../packages/core/dist/index.js";
import { observe } from "../../../packages/core/test/support/context.js";

export const START_TIMEOUT_MS = 300_000;
/** Many short-lived JVMs share few cores here. */
export const QUICK_JVM = "-XX:TieredStopAtLevel=1 -XX:+UseSerialGC";

export const TEST_CONF = {
  "spark.driver.host": "127.0.0.1",
  "spark.ui.enabled": "false",
  "spark.driver.extraJavaOptions": QUICK_JVM,
  "spark.executor.extraJavaOptions": QUICK_JVM,
  "spark.locality.wait": "0",
  // As if on separate machines: the shuffle files of a killed executor are out of reach, and it does not come back.
  "spark.shuffle.readHostLocalDisk": "false",
  "spark.shuffle.io.maxRetries": "0",
  "spark.rdd-ts.masterTimeout": "240",
  "spark.rdd-ts.executorTimeout": "240",
};

export interface TestCluster extends StandaloneCluster {
  /** `SparkContext` options that run on it. */
  options(sparkConf?: object): { master: string; sparkConf: Record<string, string> };
  /** The names of the files that its executors keep. */
  files(): string[];
}

/** A master and two workers of one core, for the tests of a group. */
export function useCluster(sparkHome: string) {
  // .ci/install-spark makes it.
  const archive = join(sparkHome, "classes.jsa");
  const jvm = existsSync(archive) ? `${QUICK_JVM} -XX:SharedArchiveFile='${archive}'` : QUICK_JVM;
  const quick = {
    ...TEST_CONF,
    "spark.driver.extraJavaOptions": jvm,
    "spark.executor.extraJavaOptions": jvm,
  };
  const cluster = {
    options: (conf = {}) => ({ master: cluster.url, sparkConf: { ...quick, ...conf } }),
    files: () => readdirSync(cluster.workDir, { recursive: true }).map((path) => path.split("/").at(-1)),
  } as TestCluster;
  beforeAll(async () => {
    process.env.SPARK_HOME = sparkHome;
    const env = { ...process.env, SPARK_DAEMON_JAVA_OPTS: jvm };
    Object.assign(cluster, await startStandaloneCluster({ sparkHome, env }));
  }, START_TIMEOUT_MS);
  afterAll(() => cluster.stop?.());
  return cluster;
}

export interface Shared {
  sc: SparkContext;
  readonly cluster: TestCluster;
  /** The local folder behind `viewfs://test/data`. */
  mount: string;
}

/** One application for the tests of a group. It takes every core until they end. */
export function useApplication(cluster: TestCluster) {
  const shared = { cluster } as Shared;
  beforeAll(async () => {
    shared.mount = join(cluster.workDir, "mount");
    mkdirSync(shared.mount);
    const options = cluster.options({
      "spark.hadoop.fs.s3.impl": "org.apache.hadoop.fs.viewfs.ViewFileSystemOverloadScheme",
      "spark.hadoop.fs.viewfs.mounttable.test.link./data": `file://${shared.mount}`,
    });
    shared.sc = new SparkContext({ ...options, executorMemory: "256m" });
    await shared.sc.getDefaultParallelism();
  }, START_TIMEOUT_MS);
  afterAll(() => shared.sc?.stop());
  return shared;
}

/** Waits until the master has replaced any executor that was killed. */
export async function bothExecutors(sc: SparkContext) {
  const inUse = async () => {
    const { ofType } = await observe(sc, () => sc.range(0, 2, 1, 2).count());
    return new Set(ofType("taskStart").map(({ executor }) => executor)).size;
  };
  await expect.poll(inUse, { timeout: START_TIMEOUT_MS, interval: 1000 }).toBe(2);
}
