// Checkpoints: an action stores an RDD's partitions, and they take the place of its lineage.

import { randomUUID } from "node:crypto";
import { rm } from "node:fs";
import { type LocatedFile, locateBlocks, splitLocations } from "@rdd-ts/input-format/internal";
import type { ComputeDataset } from "@rdd-ts/scheduler/internal";
import { UsageError } from "../../errors.js";
import { kernel, passThrough } from "../../rdd/compute.js";
import { FileScanRDD } from "../../rdd/file-scan-rdd.js";
import { MapPartitionsRDD } from "../../rdd/map-partitions-rdd.js";
import { type Origin, originOf } from "../../rdd/operators.js";
import type { RDDNode } from "../../rdd/rdd-node.js";
import { StoredRDD } from "../../rdd/stored-rdd.js";
import { writeParts } from "../actions/saving.js";
import type { Run } from "../driver/driver.js";
import { gather } from "../driver/jobs.js";
import { driverFileSystem, fileArgs } from "../files/file-system.js";
import type { LazyRDD } from "../lineage/lazy-rdd.js";
import { dropStored } from "./persistence.js";

/** Removes a checkpoint in the temporary folder once nothing can read it. */
const temporaryCheckpoints = new FinalizationRegistry<string>((folder) =>
  rm(folder, { recursive: true }, () => {}),
);

/** `store` gives the node that reads what it stored. */
function schedule(origin: Origin, node: LazyRDD, store: (run: Run) => Promise<RDDNode>): void {
  node.writeCheckpoint = async (run: Run): Promise<void> => {
    node.resolved = await store({ ...run, origin });
    node.parents = [];
    node.writeCheckpoint = undefined;
    node.isCheckpointed = true;
    // The cached partitions would keep the old lineage alive. They are cached again, from the checkpoint.
    dropStored(node);
  };
}

function directoryIn(parent: string, node: LazyRDD): string {
  return `${parent}/rdd-${node.id}-${randomUUID()}`;
}

async function storeInFiles(
  run: Run,
  node: LazyRDD,
  directory: string,
  isTemporary: boolean,
): Promise<RDDNode> {
  const request = { directory, overwrite: false, inputs: [] };
  const files: LocatedFile[] = await writeParts(run, node, request, {
    format: "checkpoint",
    options: {},
    compression: "none",
    extension: "",
    partitionBy: [],
  });
  await locateBlocks(await driverFileSystem(run.driver, directory), files);
  const partitions = files.map(({ path, length }) => ({ split: { path, length, start: 0 } }));
  const read = kernel(run.origin, "read", {
    format: "checkpoint",
    ...fileArgs(run.driver),
  });
  const scan = new FileScanRDD(
    read,
    partitions,
    files.map(({ path }) => path),
    // As in Spark, the hosts of each file's first block.
    files.map(({ blockLocations }) => splitLocations({ hosts: blockLocations?.[0].hosts })),
    node.partitioner,
  );
  if (isTemporary) temporaryCheckpoints.register(scan, directory);
  return scan;
}

async function storeOnExecutors(
  run: Run,
  node: LazyRDD,
  detach: (dataset: ComputeDataset) => ComputeDataset,
): Promise<RDDNode> {
  const { origin } = run;
  const { numPartitions, partitioner } = node;
  const source = { numPartitions, dependencies: [], compute: passThrough(origin) };
  if (numPartitions === 0) return source;
  const stored = new StoredRDD(origin, node);
  await gather(run, new MapPartitionsRDD(stored, kernel(origin, "count", {})));
  const detached = new StoredRDD(origin, source);
  detached.planned = detach(stored.planned as ComputeDataset);
  return new MapPartitionsRDD(detached, passThrough(origin), { partitioner });
}

export function checkpoint(node: LazyRDD): void {
  if (node.isCheckpointed || node.writeCheckpoint) return;
  const { backend, checkpointDir } = node.driver;
  const parent = checkpointDir ?? backend.capabilities.scratchFolder?.();
  if (parent === undefined) {
    throw new UsageError(
      "checkpoint on Spark needs a directory that every worker can reach. Call sc.setCheckpointDir first.",
    );
  }
  schedule(originOf("checkpoint"), node, async (run) => {
    const directory = directoryIn(parent, node);
    const scan = await storeInFiles(run, node, directory, checkpointDir === undefined);
    node.checkpointFolder = directory;
    return scan;
  });
}

export function localCheckpoint(node: LazyRDD): void {
  if (node.isCheckpointed || node.writeCheckpoint) return;
  const { scratchFolder, detach } = node.driver.backend.capabilities;
  schedule(originOf("localCheckpoint"), node, (run) =>
    detach
      ? storeOnExecutors(run, node, detach)
      : storeInFiles(run, node, directoryIn(scratchFolder?.() as string, node), true),
  );
}
