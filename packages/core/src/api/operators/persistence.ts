import { randomUUID } from "node:crypto";
import { rm } from "node:fs";
import type { StorageLevel } from "@rdd-ts/scheduler/internal";
import { UsageError } from "../../errors.js";
import { kernel } from "../../rdd/compute.js";
import { FileScanRDD } from "../../rdd/file-scan-rdd.js";
import { originOf } from "../../rdd/operators.js";
import { writeParts } from "../actions/saving.js";
import { checkChoice } from "../arguments.js";
import type { Run } from "../driver/driver.js";
import { driverFileSystem } from "../files/file-system.js";
import type { LazyRDD } from "../lineage/lazy-rdd.js";

export function persist(node: LazyRDD, level: StorageLevel): void {
  checkChoice("persist", "the level", level, ["MEMORY_ONLY", "MEMORY_AND_DISK", "DISK_ONLY"]);
  if (node.storageLevel && node.storageLevel !== level) {
    throw new UsageError(
      `This RDD is already persisted as ${node.storageLevel}. Call unpersist() before changing its level.`,
    );
  }
  node.storageLevel = level;
}

function dropStored(node: LazyRDD): void {
  if (node.planned) node.driver.backend.unpersist(node.planned);
  node.planned = undefined;
}

export function unpersist(node: LazyRDD): void {
  dropStored(node);
  node.storageLevel = undefined;
}

/** Removes a checkpoint in the temporary folder once nothing can read it. */
const temporaryCheckpoints = new FinalizationRegistry<string>((folder) =>
  rm(folder, { recursive: true }, () => {}),
);

export function checkpoint(node: LazyRDD): void {
  if (node.checkpointFolder || node.writeCheckpoint) return;
  const origin = originOf("checkpoint");
  const { backend, checkpointDir } = node.driver;
  const parent = checkpointDir ?? backend.capabilities.scratchFolder?.();
  if (parent === undefined) {
    throw new UsageError(
      "checkpoint on Spark needs a directory that every worker can reach. Call sc.setCheckpointDir first.",
    );
  }
  node.writeCheckpoint = async (run: Run): Promise<void> => {
    const directory = `${parent}/rdd-${node.id}-${randomUUID()}`;
    const request = { directory, overwrite: false, inputs: [] };
    const files = await writeParts({ ...run, origin }, node, request, {
      format: "checkpoint",
      options: {},
      compression: "none",
    });
    const listed = await driverFileSystem(run.driver, directory).list(directory);
    const lengths = new Map(
      listed.map(({ path, length }) => [path.slice(path.lastIndexOf("part-")), length]),
    );
    const partitions = files.map((path) => ({
      split: { path, start: 0, length: lengths.get(path.slice(path.lastIndexOf("part-"))) as number },
    }));
    const read = kernel(origin, "read", {
      format: "checkpoint",
      isRemote: backend.capabilities.hasRemoteExecutors,
    });
    node.resolved = new FileScanRDD(read, partitions, files, node.partitioner);
    node.parents = [];
    node.writeCheckpoint = undefined;
    node.checkpointFolder = directory;
    // The stored partitions would keep the old lineage alive. They are cached again, from the files.
    dropStored(node);
    if (checkpointDir === undefined) temporaryCheckpoints.register(node.resolved, directory);
  };
}
