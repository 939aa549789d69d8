import { join } from "node:path";
import { fileURLToPath } from "node:url";
import type { Contender } from "../compare.js";
import { type Engine, program } from "../engines.js";
import { CLASSIC_JOBS, manyTasks } from "../jobs.js";
import { sideBySide } from "./suite.js";

const RDD = fileURLToPath(new URL("../../../packages/cli/dist/rdd.js", import.meta.url));

function underRddRun(isWatched: boolean): Engine {
  return {
    name: "rdd-ts",
    command: (master, { cacheDir }) => [
      process.execPath,
      ...[RDD, "run", program("rdd-ts/main.mjs")],
      ...(isWatched ? ["--ui", `--report=${join(cacheDir, "report.html")}`, "--", "--follow-page"] : ["--"]),
      `--master=${master}`,
    ],
  };
}

export const UNWATCHED_AND_WATCHED: Contender[] = [
  { engine: underRddRun(false), label: "rdd run" },
  { engine: underRddRun(true), label: "--ui --report" },
];

/** What it costs to write the report and to have the live page followed. */
export const watching = sideBySide("watching", [...CLASSIC_JOBS, manyTasks], () => UNWATCHED_AND_WATCHED);
