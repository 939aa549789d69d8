import { type FileStatus, type FileSystem, InputError } from "@rdd-ts/input-format/internal";
import type { DriverFileSystem } from "./driver-file-system.js";
import { type HadoopCall, stageHadoopOutput } from "./hadoop-output.js";

const MISSING_CONNECTOR = /UnsupportedFileSystemException|ClassNotFoundException|NoClassDefFoundError/;

/** The file systems that the cluster's Hadoop knows, reached through the Spark backend. */
export function hadoopFileSystem(
  callBackend: (method: string, args: readonly unknown[]) => Promise<unknown>,
): DriverFileSystem {
  const call: HadoopCall = (method, ...paths) =>
    callBackend(method, paths).catch((error: Error) => {
      // Hadoop's errors are named for their Java class. The others are about Spark itself.
      if (!/^[\w.$]+(Exception|Error)\b/.test(error.message)) throw error;
      const advice = MISSING_CONNECTOR.test(error.message)
        ? "Check the scheme, and add its connector (hadoop-aws for s3a) with spark.jars.packages in sparkConf."
        : "Check the path, and Hadoop's settings (HADOOP_CONF_DIR, or spark.hadoop.* in sparkConf).";
      throw new InputError(`Hadoop failed on ${paths[0]}: ${error.message}. ${advice}`);
    });
  const listing: FileSystem = {
    stat: (path) => call("stat", path) as Promise<FileStatus | undefined>,
    list: (directory) => call("list", directory) as Promise<FileStatus[]>,
    glob: (pattern) => call("glob", pattern) as Promise<FileStatus[]>,
  };
  return { ...listing, stage: (request) => stageHadoopOutput(call, request) };
}
