import { spawnSync } from "node:child_process";
import { existsSync, readdirSync, realpathSync } from "node:fs";
import { basename, delimiter, dirname, join, resolve } from "node:path";
import which from "which";
import { SparkError } from "../../errors.js";
import type { SparkConf } from "./options.js";
import { parseSparkDefaults, readSparkDefaults } from "./spark-defaults.js";
import { type Answer, askScripts, type Environment, type Launcher } from "./spark-scripts.js";

/** The Spark and the Java of this machine, as `spark-submit` finds them. */
export interface Installation {
  readonly launcher: Launcher;
  readonly home: string;
  readonly java: string;
  /** Spark's jars, and Hadoop's where Spark has none of its own. */
  readonly classPath: string;
  /** The names of the jars that tell Spark's version and Scala's. */
  readonly versions: readonly string[];
  /** `HADOOP_CONF_DIR`, or else `YARN_CONF_DIR`. */
  readonly hadoopConfDir: string | undefined;
  /** What `spark-defaults.conf` sets, over what `spark-env.sh` says of executors. */
  readonly defaults: SparkConf;
  readonly defaultsText: string;
}

const GET_SPARK =
  "Install Spark 3.5 or later (the cluster's version) and set SPARK_HOME to the folder that holds its bin and jars, " +
  "or put its spark-submit on PATH. A local master needs no Spark.";

/** The absolute path of a program, given its path or a name to look for on PATH. */
function findProgram(program: string, path = process.env.PATH): string | undefined {
  const found = which.sync(program, { nothrow: true, path });
  return found === null ? undefined : resolve(found);
}

/** How to run a `spark-submit` that has to find its own home. */
function launcherOf(found: string): Launcher {
  const target = realpathSync(found);
  // Spark's script looks for the others beside a link to it, in vain. A wrapper may go by the name of its link.
  const isLoneLink = basename(target) === basename(found) && !existsSync(join(found, "../find-spark-home"));
  const command = isLoneLink ? target : found;
  // pip's finder knows its own Python, which need not be the one on PATH.
  const finder = findProgram(join(dirname(target), "find_spark_home.py"));
  const env = { ...process.env, SPARK_HOME: undefined };
  return {
    command,
    home: (finder && spawnSync(finder, { env, encoding: "utf8" }).stdout?.trim()) || undefined,
  };
}

function findSpark(): Answer & { launcher: Launcher } {
  const ask = (launcher: Launcher) => ({ launcher, ...askScripts(launcher) });
  const onPath = findProgram("spark-submit");
  if (!process.env.SPARK_HOME) {
    if (onPath) return ask(launcherOf(onPath));
    throw new SparkError(
      `Cannot find Spark: SPARK_HOME is not set, and no spark-submit is on PATH. ${GET_SPARK}`,
    );
  }
  const home = resolve(process.env.SPARK_HOME);
  const own = findProgram(join(home, "bin/spark-submit"));
  if (!own) throw new SparkError(`Cannot find Spark in ${home}. ${GET_SPARK}`);
  // Such as Homebrew's folder of wrappers.
  if (!existsSync(join(home, "jars"))) return ask(launcherOf(own));
  // A wrapper of this same Spark may be all that knows its Java.
  const wrapped = onPath && onPath !== own ? ask({ command: onPath, home }) : undefined;
  return wrapped?.env?.SPARK_HOME === home ? wrapped : ask({ command: own, home });
}

function findJava({ JAVA_HOME, RUNNER, PATH }: Environment, detail = ""): string {
  const java = findProgram(RUNNER ?? (JAVA_HOME ? join(JAVA_HOME, "bin/java") : "java"), PATH);
  if (java) return java;
  const cause = JAVA_HOME ? `JAVA_HOME is ${JAVA_HOME}, which has no bin/java` : "no java is on PATH";
  throw new SparkError(
    `Cannot find Java, which Spark needs: ${cause}. Install Java 17, and set JAVA_HOME to its folder.${detail}`,
  );
}

export function findInstallation(): Installation {
  if (process.platform === "win32")
    throw new SparkError("The Spark backend needs Linux or macOS. On Windows, use WSL.");
  const found = findSpark();
  const { launcher, env } = found;
  if (!env) {
    const detail = found.failure && `\n${launcher.command} said: ${found.failure}`;
    findJava({ JAVA_HOME: process.env.JAVA_HOME }, detail);
    throw new SparkError(`Cannot find Spark through ${launcher.command}. ${GET_SPARK}${detail}`);
  }
  const home = resolve(env.SPARK_HOME as string);
  const jars = resolve(env.SPARK_JARS_DIR as string);
  const names = existsSync(jars) ? readdirSync(jars) : [];
  const versions = names.filter((jar) => /^(spark-core_|scala-compiler)/.test(jar)).sort();
  if (versions.length === 0) throw new SparkError(`Cannot find Spark in ${home}. ${GET_SPARK}`);
  const defaultsText = readSparkDefaults(env.SPARK_CONF_DIR || join(home, "conf"));
  const defaults = parseSparkDefaults(defaultsText);
  const classPath = [join(jars, "*"), env.SPARK_DIST_CLASSPATH, defaults["spark.driver.extraClassPath"]];
  return {
    launcher,
    home,
    java: findJava(env),
    classPath: classPath.filter(Boolean).join(delimiter),
    versions,
    hadoopConfDir: env.HADOOP_CONF_DIR || env.YARN_CONF_DIR,
    defaults: {
      ...(env.SPARK_EXECUTOR_CORES && { "spark.executor.cores": env.SPARK_EXECUTOR_CORES }),
      ...(env.SPARK_EXECUTOR_MEMORY && { "spark.executor.memory": env.SPARK_EXECUTOR_MEMORY }),
      ...defaults,
    },
    defaultsText,
  };
}
