import { execFile } from "node:child_process";
import { createHash, randomUUID } from "node:crypto";
import {
  accessSync,
  constants,
  existsSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  renameSync,
  rmSync,
} from "node:fs";
import { homedir } from "node:os";
import { join, resolve } from "node:path";
import { fileURLToPath } from "node:url";
import { promisify } from "node:util";
import { SparkError } from "../../errors.js";
import type { Installation } from "./installation.js";

/** Relative to the built file. */
const SOURCES = fileURLToPath(new URL("../src/backends/spark/bridge", import.meta.url));
/** A short run gains nothing from the optimising compiler or a concurrent collector. */
const COMPILER_FLAGS = ["-XX:TieredStopAtLevel=1", "-XX:+UseSerialGC", "-Xss8m"];

function prepareCache(folder: string): void {
  try {
    mkdirSync(folder, { recursive: true, mode: 0o700 });
    accessSync(folder, constants.W_OK);
  } catch (error) {
    const { code } = error as NodeJS.ErrnoException;
    throw new SparkError(
      `Cannot keep the Spark bridge in ${folder} (${code}). Set XDG_CACHE_HOME to a writable folder.`,
    );
  }
}

/** The bridge, compiled by this Spark's own Scala compiler on first use and then kept in the user's cache. */
export async function bridgeJar(
  { home, java, versions }: Installation,
  signal: AbortSignal,
): Promise<string> {
  const sources = readdirSync(SOURCES)
    .sort()
    .map((name) => join(SOURCES, name));
  const hash = createHash("sha256").update(versions.join());
  for (const source of sources) hash.update(readFileSync(source));
  const cache = resolve(process.env.XDG_CACHE_HOME || join(homedir(), ".cache"), "rdd-ts");
  const jar = join(cache, `bridge-${hash.digest("hex").slice(0, 16)}.jar`);
  if (existsSync(jar)) return jar;

  prepareCache(cache);
  const unfinished = join(cache, `${randomUUID()}.jar`);
  const compiler = [
    ...COMPILER_FLAGS,
    "-cp",
    join(home, "jars/*"),
    "scala.tools.nsc.Main",
    "-usejavacp",
    "-nowarn",
  ];
  try {
    await promisify(execFile)(java, [...compiler, "-d", unfinished, ...sources], { signal });
    renameSync(unfinished, jar);
    return jar;
  } catch (error) {
    const { stdout = "", stderr = "", message } = error as Error & { stdout?: string; stderr?: string };
    throw new SparkError(
      `Cannot compile the bridge for the Spark in ${home} with ${java}. It needs Spark 3.5 or later, and a Java ` +
        `that this Spark supports (17 suits all).\n${(stdout + stderr || message).trim().slice(0, 2000)}`,
    );
  } finally {
    rmSync(unfinished, { force: true });
  }
}
