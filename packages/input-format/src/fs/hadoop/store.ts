import { forEachAtOnce } from "../at-once.js";
import type { ObjectStore, StoredObject, Upload } from "../file-system.js";
import { parentOf } from "../path.js";
import { release } from "../release.js";
import { type PartSender, UploadWriter } from "../upload-writer.js";
import { hadoopFiles } from "./files.js";
import type { HadoopLink } from "./link.js";

/** An object store behind one of Hadoop's connectors. A save to it is committed as one through our own client is. */
export function hadoopStore(link: HadoopLink): ObjectStore {
  const files = hadoopFiles(link);
  const put: ObjectStore["put"] = (path, bytes, { ifAbsent = false } = {}) =>
    link.ask("put", path, Buffer.from(bytes).toString("base64"), ifAbsent);
  return {
    ...files,
    kind: "objects",
    snapshot: () => files,
    qualify: async (path) => (await files.qualify(path)).replace(/\/$/, ""),
    put,
    touch: async (path) => void (await put(path, new Uint8Array(0))),
    listObjects: async (directory) =>
      (await link.ask<StoredObject[]>("listObjects", directory)).map(asObject),
    deleteObjects: (paths) => deleteObjects(link, paths),

    beginUpload: (path, onBegun) => new UploadWriter(partSender(link, path), path, onBegun),
    async completeUpload({ path, id, parts }, { ifAbsent = false } = {}): Promise<boolean> {
      // Hadoop's uploads take no condition.
      if (ifAbsent && (await files.stat(path))) return false;
      await link.ask("completeUpload", path, id, parts);
      return true;
    },
    abortUpload: ({ path, id }) => link.ask("abortUpload", path, id),
    pendingUploads: (directory) => link.ask("pendingUploads", directory),
    // The JVM outlives the driver, so it can abort them even after a kill.
    watchUpload: ({ path, id }: Upload) => void link.ask("watchUpload", path, id).catch(() => {}),
  };
}

/** Hadoop shows a marker as a folder, whose time is always now. */
function asObject(status: StoredObject): StoredObject {
  return status.isDirectory ? { ...status, path: `${status.path}/`, tag: "", modificationTime: 0 } : status;
}

function partSender(link: HadoopLink, path: string): PartSender {
  function start(method: string, args: unknown[], body?: Uint8Array): () => string {
    const request = link.call<number>(method, path, args, body).value;
    return () => link.call<string>("await", path, [request]).value;
  }
  return {
    begin: () => start("beginUpload", []),
    send(id, number, bytes): () => string {
      const tag = start("sendPart", [id, number], bytes);
      release([bytes]);
      return tag;
    },
    abort: (id) => void link.call("abortUpload", path, [id]),
  };
}

/**
 * A connector that deletes a folder's last object writes a marker to keep the folder. Left there, it would be a
 * subdirectory to the next reader, and existing output to the next save.
 */
async function deleteObjects(link: HadoopLink, paths: readonly string[]): Promise<void> {
  const isMarker = (path: string): boolean => path.endsWith("/");
  const objects = paths.filter((path) => !isMarker(path));
  await forEachAtOnce(objects, (path) => link.ask("deleteObject", path));
  let folders = [...objects.map(parentOf), ...paths.filter(isMarker).map((path) => path.slice(0, -1))];
  while (folders.length > 0) {
    const belowRoot = [...new Set(folders)].filter((path) => path && parentOf(path)) as string[];
    folders = [];
    await forEachAtOnce(belowRoot, async (folder) => {
      // The credentials may not reach this far up.
      if (await link.ask<boolean>("deleteIfEmpty", folder).catch(() => false)) folders.push(parentOf(folder));
    });
  }
}
