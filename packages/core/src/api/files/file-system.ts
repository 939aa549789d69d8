import { type FileSystem, findFileSystem } from "@rdd-ts/input-format/internal";
import { UsageError } from "../../errors.js";
import type { Driver } from "../driver/driver.js";

/** The file system of a path, as the driver reaches it. */
export function driverFileSystem({ backend }: Driver, path: string): FileSystem {
  const { callHadoop } = backend.capabilities;
  const found = findFileSystem(path, { hadoop: callHadoop && { folders: callHadoop } });
  if (found) return found;
  throw new UsageError(
    `The local engine cannot reach ${path}. Paths with a scheme go through Hadoop's file systems: ` +
      'set master to a Spark cluster, or pass engine: "spark".',
  );
}
