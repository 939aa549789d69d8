import { driverFileSystem, type OutputRequest } from "../../files/driver-file-system.js";
import { createEncoder, ENCODER_OPTIONS, type OutputFormatName } from "../../files/output-formats.js";
import { call } from "../../rdd/compute.js";
import type { WriteArgs } from "../../runtime/kernels/writing.js";
import { checkArgument, checkChoice, checkFlag } from "../arguments.js";
import type { Run } from "../driver/driver.js";
import { gather } from "../driver/jobs.js";
import { ancestry, type Lineage, narrow } from "../lineage/lazy-rdd.js";
import { resolve } from "../lineage/resolve.js";
import type { ActionOptions } from "../types.js";

export interface SaveOptions extends ActionOptions {
  /** Replace the directory if it exists, once the new one is complete. @defaultValue false */
  readonly overwrite?: boolean;
  /** @defaultValue "none" */
  readonly compression?: "gzip" | "none";
}

/** Writes a part file for each partition of a resolved RDD, all or nothing, and returns their paths. */
export async function writeParts(
  run: Run,
  node: Lineage,
  request: OutputRequest,
  args: Pick<WriteArgs, "format" | "options" | "gzip">,
): Promise<string[]> {
  const output = await driverFileSystem(run.driver, request.directory).stage(request);
  try {
    const write = call(run.origin, "write", { ...args, folder: output.folder, target: request.directory });
    const attempts = await gather<string>(run, narrow(node, write));
    const nameOf = (partition: number): string =>
      `part-${String(partition).padStart(5, "0")}${args.gzip ? ".gz" : ""}`;
    run.signal.throwIfAborted();
    await output.commit(attempts.map((attempt, partition) => [attempt, nameOf(partition)]));
    return attempts.map((_, partition) => `${output.target}/${nameOf(partition)}`);
  } finally {
    await output.close();
  }
}

export async function save(
  node: Lineage,
  operator: string,
  format: OutputFormatName,
  directory: string,
  given: SaveOptions = {},
): Promise<void> {
  const run = node.driver.start(operator, given, ["overwrite", "compression", ...ENCODER_OPTIONS[format]]);
  const { overwrite = false, compression, signal: _, ...options } = given;
  checkArgument(
    typeof directory === "string" && directory !== "",
    operator,
    "the directory",
    "a path",
    directory,
  );
  checkFlag(operator, "overwrite", overwrite);
  checkChoice(operator, "compression", compression, ["gzip", "none"]);
  // Checks the options here rather than in every task.
  createEncoder(format, options);
  await resolve(run, node);
  const inputs = ancestry(node).flatMap((ancestor) => ancestor.layout?.files ?? []);
  await writeParts(
    run,
    node,
    { directory, overwrite, inputs },
    { format, options, gzip: compression === "gzip" },
  );
}
