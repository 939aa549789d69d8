import { appendFileSync, existsSync, mkdirSync, realpathSync } from "node:fs";
import { join } from "node:path";
import { afterEach, expect, test, vi } from "vitest";
import { rddJson } from "../../packages/cli/test/support.js";
import { testFolder } from "../../packages/core/test/support/context.js";
import { findInstallation } from "../../packages/scheduler/src/backends/spark/installation.js";
import { describeSpark } from "./support/installed.js";
import { JAVA_HOME, LAYOUTS, write } from "./support/layouts.js";

// The built file finds this folder from where it lies.
vi.mock("../../packages/scheduler/src/backends/spark/bridge-sources.js", () => ({
  BRIDGE_SOURCES: join(import.meta.dirname, "../../packages/scheduler/src/backends/spark/bridge"),
}));

afterEach(() => vi.unstubAllEnvs());

describeSpark("SPARK_HOME", "finding Spark", (real) => {
  /** Installs Spark in one way, with more lines for its spark-env.sh. */
  function install(name: keyof typeof LAYOUTS, settings = "") {
    const root = realpathSync(testFolder());
    const layout = LAYOUTS[name](real, root);
    mkdirSync(layout.conf, { recursive: true });
    appendFileSync(join(layout.conf, "spark-env.sh"), settings);
    for (const [variable, value] of Object.entries(layout.env)) vi.stubEnv(variable, value);
    return { root, ...layout };
  }

  test.each(Object.keys(LAYOUTS))("finds the jars, Java and settings of %s", (name) => {
    const { home, conf } = install(name, "HADOOP_CONF_DIR='/etc/a b=c'\nSPARK_EXECUTOR_CORES=4\n");
    write(join(conf, "spark-defaults.conf"), "spark.executor.instances 3\n");
    expect(findInstallation()).toMatchObject({
      home,
      java: join(JAVA_HOME, "bin/java"),
      classPath: expect.stringContaining(join(home, "jars/*")),
      hadoopConfDir: "/etc/a b=c",
      defaults: { "spark.executor.instances": "3", "spark.executor.cores": "4" },
    });
  });

  test("gives a Hadoop-free build the class path of its spark-env.sh", () => {
    const { root, home } = install("a Hadoop-free build");
    expect(findInstallation().classPath).toBe(`${home}/jars/*:${root}/hadoop/*`);
  });

  test("takes the Java of spark-env.sh over the program's, and does not start it", () => {
    const jdk = testFolder();
    write(join(jdk, "bin/java"), `#!/bin/sh\n: >"${jdk}/started"\n`);
    install("pip or conda", `JAVA_HOME=${jdk}`);
    expect(findInstallation().java).toBe(join(jdk, "bin/java"));
    expect(existsSync(join(jdk, "started"))).toBe(false);
  });

  test("lets rdd parallelism count what the site's settings add", async () => {
    const { conf } = install("a vendor's wrapper", "SPARK_EXECUTOR_CORES=4");
    write(join(conf, "spark-defaults.conf"), "spark.executor.instances 5\n");
    expect(await rddJson("parallelism --master yarn --num-executors 3")).toMatchObject({
      defaultParallelism: 12,
      advice: ["This machine's Spark sets spark.executor.cores=4."],
    });
  });

  test("keeps the user's own BASH_ENV", () => {
    const { root } = install("Homebrew");
    write(join(root, "modules.sh"), "export HADOOP_CONF_DIR= YARN_CONF_DIR=/etc/yarn");
    vi.stubEnv("BASH_ENV", join(root, "modules.sh"));
    expect(findInstallation().hadoopConfDir).toBe("/etc/yarn");
  });

  test.each([
    ["JAVA_HOME=/nowhere", /JAVA_HOME is \/nowhere, which has no bin\/java/],
    ["echo No licence >&2; exit 3", /Cannot find Spark through .*spark-submit said: No licence/s],
  ])("says what is wrong when spark-env.sh has %s", (settings, message) => {
    install("pip or conda", settings);
    expect(findInstallation).toThrow(message);
  });
});
