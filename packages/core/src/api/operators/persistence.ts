import { randomUUID } from "node:crypto";
import { rm } from "node:fs";
import { LocalBackend, type StorageLevel } from "@rdd-ts/scheduler/internal";
import { UsageError } from "../../errors.js";
import { driverFileSystem } from "../../files/driver-file-system.js";
import { call, originOf } from "../../rdd/compute.js";
import { writeParts } from "../actions/saving.js";
import { checkChoice } from "../arguments.js";
import type { Run } from "../driver/driver.js";
import { type Lineage, layoutOf, leaf } from "../lineage/lazy-rdd.js";

export function persist(node: Lineage, level: StorageLevel): void {
  checkChoice("persist", "the level", level, ["MEMORY_ONLY", "MEMORY_AND_DISK", "DISK_ONLY"]);
  if (node.storage && node.storage !== level) {
    throw new UsageError(
      `This RDD is already persisted as ${node.storage}. Call unpersist() before changing its level.`,
    );
  }
  node.storage = level;
}

function dropStored(node: Lineage): void {
  if (node.planned) node.driver.backend.unpersist(node.planned);
  node.planned = undefined;
}

export function unpersist(node: Lineage): void {
  dropStored(node);
  node.storage = undefined;
}

/** Removes a checkpoint in the temporary folder once nothing can read it. */
const temporaryCheckpoints = new FinalizationRegistry<string>((folder) =>
  rm(folder, { recursive: true }, () => {}),
);

export function checkpoint(node: Lineage): void {
  if (node.checkpointFolder || node.writeCheckpoint) return;
  const origin = originOf("checkpoint");
  const { backend, checkpointDir } = node.driver;
  const parent = checkpointDir ?? (backend instanceof LocalBackend ? backend.scratchFolder() : undefined);
  if (parent === undefined) {
    throw new UsageError(
      "checkpoint on Spark needs a directory that every worker can reach. Call sc.setCheckpointDir first.",
    );
  }
  node.writeCheckpoint = async (run: Run): Promise<void> => {
    const directory = `${parent}/rdd-${node.id}-${randomUUID()}`;
    const request = { directory, overwrite: false, inputs: [] };
    const files = await writeParts({ ...run, origin }, node, request, { format: "checkpoint", gzip: false });
    const listed = await driverFileSystem(run.driver, directory).list(directory);
    const lengths = new Map(
      listed.map(({ path, length }) => [path.slice(path.lastIndexOf("part-")), length]),
    );
    const data = files.map((path) => ({
      split: { path, start: 0, length: lengths.get(path.slice(path.lastIndexOf("part-"))) },
    }));
    const read = call(origin, "read", { format: "checkpoint" });
    node.layout = leaf(read, data, { placement: layoutOf(node).placement, files });
    node.parents = [];
    node.writeCheckpoint = undefined;
    node.checkpointFolder = directory;
    // The stored partitions would keep the old lineage alive. They are cached again, from the files.
    dropStored(node);
    if (checkpointDir === undefined) temporaryCheckpoints.register(node.layout, directory);
  };
}
