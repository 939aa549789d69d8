import { closeSync, openSync, writeFileSync } from "node:fs";
import { hostname } from "node:os";
import { type ByteSource, openLocalFile } from "@rdd-ts/input-format/internal";
import type { Task } from "@rdd-ts/scheduler/internal/executor";
import { UsageError } from "../errors.js";
import { hadoopTaskFiles } from "./hadoop-task-files.js";
import { hasHadoopScheme } from "./schemes.js";

export interface FileWriter {
  write(chunk: Uint8Array | string): void;
  finish(): void;
  /** Lets go of a file that will not be used. */
  abort(): void;
}

/** How a task reads and writes the files of one file system. */
export interface TaskFiles {
  open(path: string): ByteSource;
  create(path: string): FileWriter;
}

const localFiles: TaskFiles = {
  open: openLocalFile,
  create(path: string): FileWriter {
    const fd = openSync(path, "wx");
    let isOpen = true;
    const close = (): void => {
      if (!isOpen) return;
      isOpen = false;
      closeSync(fd);
    };
    return { write: (chunk): void => writeFileSync(fd, chunk), finish: close, abort: close };
  },
};

/** The driver has seen the file or its folder, so a worker that does not is on a disk of its own. */
function onWorker<T>(path: string, action: () => T): T {
  try {
    return action();
  } catch (error) {
    if ((((error as Error).cause ?? error) as NodeJS.ErrnoException).code !== "ENOENT") throw error;
    throw new UsageError(
      `The worker ${hostname()} cannot see ${path}. On a cluster, a path without a scheme must be on a file system ` +
        "that every worker mounts at the same place. Use one, or a path such as hdfs://… or s3a://….",
    );
  }
}

const sharedFiles: TaskFiles = {
  open: (path) => onWorker(path, () => localFiles.open(path)),
  create: (path) => onWorker(path, () => localFiles.create(path)),
};

export function taskFiles(task: Task, path: string): TaskFiles {
  if (hasHadoopScheme(path)) return hadoopTaskFiles(task);
  // Only Spark's executors are given a folder of packages.
  return process.env.RDD_TS_PACKAGES ? sharedFiles : localFiles;
}
