// Between `spark-submit` and the JVM lie a packager's wrappers, Spark's scripts and the site's spark-env.sh, and each
// may change where Spark, Java and Hadoop are. So they are run, up to the point where Java would start, and asked.
import { spawnSync } from "node:child_process";
import { join } from "node:path";
import { BRIDGE_SOURCES } from "./bridge-sources.js";

export type Environment = Readonly<Record<string, string | undefined>>;

/** A way to run `spark-submit`. */
export interface Launcher {
  readonly command: string;
  /** The `SPARK_HOME` to run it with. Without one, it finds its own. */
  readonly home?: string;
}

/** The variables that Spark's JVM would start with, and `RUNNER` and `SPARK_JARS_DIR`; or why the scripts failed. */
export type Answer = { readonly env: Environment } | { readonly env?: undefined; readonly failure: string };

/** What the scripts themselves print comes before it. */
const ANSWER_MARK = "\0rdd-ts\0";
const TIMEOUT_MS = 60_000;

export function environmentOf({ home }: Launcher): Environment {
  return { ...process.env, SPARK_HOME: home };
}

export function askScripts(launcher: Launcher): Answer {
  const { stdout, stderr, error } = spawnSync(launcher.command, ["--version"], {
    env: {
      ...environmentOf(launcher),
      // Bash expands this value once, so the path itself stays text.
      BASH_ENV: "$RDD_TS_BASH_ENV",
      RDD_TS_BASH_ENV: join(BRIDGE_SOURCES, "environment.sh"),
      RDD_TS_USER_BASH_ENV: process.env.BASH_ENV,
    },
    stdio: ["ignore", "pipe", "pipe"],
    encoding: "utf8",
    timeout: TIMEOUT_MS,
    killSignal: "SIGKILL",
  });
  const answer = stdout?.split(ANSWER_MARK)[1];
  if (answer === undefined) return { failure: (stderr?.trim() || error?.message || "").slice(-1000) };
  return { env: Object.fromEntries(answer.split("\0").map((pair) => pair.split(/=(.*)/s, 2))) };
}
