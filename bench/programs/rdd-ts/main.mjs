// main.mjs --master=URL [--executor-memory=SIZE] [--start-executors] [--follow-page] [--programs=MODULE] (PROGRAM INPUT OUTPUT)...
import { pathToFileURL } from "node:url";
import { parseArgs } from "node:util";
import { SparkContext } from "@rdd-ts/core";
import { timed } from "../timed.mjs";
import * as jobs from "./jobs.mjs";
import * as lake from "./lake.mjs";
import * as spilling from "./spilling.mjs";

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    master: { type: "string" },
    "executor-memory": { type: "string" },
    "start-executors": { type: "boolean" },
    "follow-page": { type: "boolean" },
    programs: { type: "string" },
  },
});
const programs = values.programs
  ? await import(pathToFileURL(values.programs).href)
  : { ...jobs, ...lake, ...spilling };

const sc = new SparkContext({
  appName: "bench",
  master: values.master,
  executorMemory: values["executor-memory"],
});
if (values["follow-page"]) {
  // As a browser's tab does.
  const { get } = await import("node:http");
  for (const path of ["/", "/frames"])
    get((await sc.uiWebUrl) + path, (answer) => answer.resume()).on("socket", (socket) => socket.unref());
}
if (values["start-executors"]) await sc.parallelize([1, 2, 3, 4]).foreach(() => {});
while (positionals.length > 0) {
  const [program, input, output] = positionals.splice(0, 3);
  await timed(output, () => programs[program](sc, input, `${output}/saved`));
}
await sc.stop();
