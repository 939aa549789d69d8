import { type FileSystem, fileSystemOf, hadoopInTask } from "@rdd-ts/input-format/internal";
import type { Task } from "@rdd-ts/scheduler/internal/executor";

/** Among the arguments of every kernel that touches files. */
export interface FileArgs {
  /** Whether the executor may be on another machine than the driver. */
  isRemote: boolean;
  /** Whether its host answers for Hadoop's file systems. */
  hasHadoop: boolean;
}

/** The file system of a path, as a task reaches it. The driver has refused any that this backend lacks. */
export function taskFileSystem(task: Task, { isRemote, hasHadoop }: FileArgs, path: string): FileSystem {
  return fileSystemOf(path, { isRemote, hadoop: hasHadoop ? hadoopInTask(task.callHost, path) : undefined });
}
