import { type FileSystem, localFileSystem } from "@rdd-ts/input-format/internal";
import type { Driver } from "../api/driver/driver.js";
import { UsageError } from "../errors.js";
import { hadoopFileSystem } from "./hadoop-file-system.js";
import { stageLocalOutput } from "./local-output.js";
import { hasHadoopScheme } from "./schemes.js";
import { shareOutput } from "./shared-output.js";

export interface OutputRequest {
  readonly directory: string;
  readonly overwrite: boolean;
  /** The files that the job reads, which must not be overwritten. */
  readonly inputs: readonly string[];
}

/** A directory being written. Nothing is visible at its place until `commit`. */
export interface StagedOutput {
  /** The directory's full path. */
  readonly target: string;
  /** Where tasks write their files. */
  readonly folder: string;
  /** Gives the chosen files of `folder` their final names, adds `_SUCCESS`, and puts the directory in place. */
  commit(files: readonly (readonly [attempt: string, name: string])[]): Promise<void>;
  /** Removes what is left over. Always called last. */
  close(): Promise<void>;
}

/** How the driver lists and commits the files of one file system. */
export interface DriverFileSystem extends FileSystem {
  stage(request: OutputRequest): Promise<StagedOutput>;
}

const local: DriverFileSystem = {
  stat: (path) => localFileSystem.stat(path),
  list: (directory) => localFileSystem.list(directory),
  glob: (pattern) => localFileSystem.glob(pattern),
  stage: async (request) => stageLocalOutput(request),
};

/** A file system that the driver and every worker mount at the same place. */
const shared: DriverFileSystem = {
  ...local,
  stage: async (request) => shareOutput(stageLocalOutput(request)),
};

export function driverFileSystem({ backend, settings }: Driver, path: string): DriverFileSystem {
  if (!hasHadoopScheme(path)) return settings.cluster.mode === "local" ? local : shared;
  if (backend.call) return hadoopFileSystem(backend.call.bind(backend));
  throw new UsageError(
    `The local engine cannot reach ${path}. Paths with a scheme go through Hadoop's file systems: ` +
      'set master to a Spark cluster, or pass engine: "spark".',
  );
}
