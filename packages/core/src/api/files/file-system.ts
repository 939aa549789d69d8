import {
  type FileSystem,
  findFileSystem,
  hadoopOnDriver,
  withoutPassword,
} from "@rdd-ts/input-format/internal";
import { UsageError } from "../../errors.js";
import type { FileArgs } from "../../runtime/task-files.js";
import type { Driver } from "../driver/driver.js";

/** What tasks must know to find the same file systems. */
export function fileArgs({ backend: { capabilities } }: Driver): FileArgs {
  return { isRemote: capabilities.hasRemoteExecutors, hasHadoop: capabilities.callHadoop !== undefined };
}

/** Spark would take such a path for one on `fs.defaultFS`, and a relative one for one in the user's home there. */
function onHdfs(path: string): string | undefined {
  if (/^file:/i.test(path)) return undefined;
  const url = path.startsWith("/") ? `hdfs://${path}` : `hdfs:///user/NAME/${path}`;
  return `a path without a scheme is local, whatever fs.defaultFS says, so for HDFS write ${url}`;
}

/** The file system of a path, as the driver reaches it. */
export async function driverFileSystem({ backend }: Driver, path: string): Promise<FileSystem> {
  const { callHadoop } = backend.capabilities;
  const found = findFileSystem(path, { hadoop: callHadoop && (await hadoopOnDriver(callHadoop, path)) });
  if (found) return callHadoop && found.isLocal ? { ...found, elsewhere: onHdfs } : found;
  throw new UsageError(
    `The local engine cannot reach ${withoutPassword(path)}. Schemes other than file, s3 and s3a go through Hadoop's file systems: ` +
      'set master to a Spark cluster, or pass engine: "spark".',
  );
}
