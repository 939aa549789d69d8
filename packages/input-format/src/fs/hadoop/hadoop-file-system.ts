/**
 * Any file system that the cluster's Hadoop knows. The JVM beside each process does the work, with the cluster's settings
 * and credentials. It says whether a path is on an object store that takes uploads, as S3A is. All else has folders.
 */
import type { FileSystem, FolderFileSystem } from "../file-system.js";
import { parsePath, refuseKeysIn } from "../path.js";
import { hadoopFiles } from "./files.js";
import { type DriverCall, HadoopLink, type TaskCall } from "./link.js";
import { hadoopStore } from "./store.js";

/** It is `undefined` for a scheme without a connector. */
type Kind = FileSystem["kind"] | undefined;

/** Hadoop's file system for a path, as the driver reaches it, unless the path is one for our own. */
export async function hadoopOnDriver(driver: DriverCall, path: string): Promise<FileSystem | undefined> {
  if (!mayBeHadoops(path)) return undefined;
  const link = new HadoopLink({ driver });
  return ofKind(await link.ask<Kind>("kindOf", path), link, path);
}

/** The same for a task. */
export function hadoopInTask(task: TaskCall, path: string): FileSystem | undefined {
  if (!mayBeHadoops(path)) return undefined;
  const link = new HadoopLink({ task });
  return ofKind(link.call<Kind>("kindOf", path).value, link, path);
}

function mayBeHadoops(path: string): boolean {
  refuseKeysIn(path);
  return parsePath(path).scheme !== "file";
}

/** `s3:` is Hadoop's only where it has a connector, as on EMR. For another scheme, the next call says that it has none. */
function ofKind(kind: Kind, link: HadoopLink, path: string): FileSystem | undefined {
  if (kind === undefined && parsePath(path).scheme === "s3") return undefined;
  return kind === "objects" ? hadoopStore(link) : hadoopFolders(link);
}

function hadoopFolders(link: HadoopLink): FolderFileSystem {
  return {
    ...hadoopFiles(link),
    kind: "folders",
    locate: (files) => link.ask("locate", files[0].path, files),
    mkdirs: (path) => link.ask("mkdirs", path),
    rename: (from, to) => link.ask("rename", from, to),
    renameAside: (from, to) => link.ask("renameAside", from, to),
    deleteOnExit: (folder) => link.ask("deleteOnExit", folder),
  };
}
