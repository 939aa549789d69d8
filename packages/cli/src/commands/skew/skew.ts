import { SparkContext } from "@rdd-ts/core";
import { Failure } from "../../ui/errors.js";
import { printJson, printSections } from "../../ui/terminal/output.js";
import { watchJobs } from "../../ui/watch-jobs.js";
import { applyContextFlags } from "../context-flags.js";
import { firstHadoopPath } from "../input-access.js";
import { withFlagNames } from "../input-files.js";
import { adviseOnSkew } from "./advice.js";
import type { SkewFlags } from "./flags.js";
import { measure } from "./key-distribution.js";
import { keyedSource } from "./keyed-source.js";
import { present } from "./output.js";

export async function skew(paths: readonly string[], flags: SkewFlags): Promise<void> {
  const engine = firstHadoopPath(paths) === undefined ? undefined : "spark";
  await applyContextFlags({ ...flags, engine });
  await watchJobs({ progress: true });
  const sc = new SparkContext({ appName: "rdd skew" });
  const source = await keyedSource(sc, paths, flags);
  const spread = await measure(source.pairs, flags).catch((error: Error) => {
    // The stage and source line would be this command's, which tell the user nothing.
    throw error.name === "TaskError" ? new Failure(withFlagNames((error.cause as Error).message)) : error;
  });
  if (spread.records > 0 && spread.recordsWithoutKey === spread.records) throw await source.noSuchKey();
  await sc.stop();
  const advice = adviseOnSkew(spread, flags);
  if (flags.json) printJson({ ...spread, advice });
  else printSections(present(spread, advice, flags));
}
