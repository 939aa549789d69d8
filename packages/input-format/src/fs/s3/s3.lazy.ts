/**
 * S3, and the stores that speak its protocol. This folder is what the driver and tasks call: it turns folders into
 * keys, reads into ranges and writes into parts. `worker/` makes the requests, in a thread of its own.
 */
import { InputError } from "../../errors.js";
import type {
  ByteSink,
  FileListing,
  FinishedUpload,
  ObjectStore,
  StoredObject,
  Upload,
} from "../file-system.js";
import { parsePath } from "../path.js";
import { type PartSender, UploadWriter } from "../upload-writer.js";
import { clientThread } from "./client-thread.js";
import { objectStatus } from "./key-tree.js";
import { s3Listing } from "./listing.js";
import { FOLDER_MARK, inside, type Location, locate, pathOf, withoutEndSlashes } from "./location.js";
import { ObjectReader } from "./object-reader.js";
import type { UploadRef } from "./protocol.js";

const MAX_KEYS_PER_DELETE = 1000;

const snapshot = (): FileListing => s3Listing(clientThread());
const refOf = ({ path, id }: Upload): UploadRef => ({ ...locate(path), id });

export const s3: ObjectStore = {
  kind: "objects",
  isLocal: false,
  snapshot,
  stat: async (path) => snapshot().stat(path),
  list: async (directory) => snapshot().list(directory),
  glob: async (pattern) => snapshot().glob(pattern),
  listObjects,
  qualify: async (path) => pathOf(withoutEndSlashes(locate(path))),
  findInside: async (directory, paths) => paths.find((path) => isInside(inside(locate(directory)), path)),

  open: (path, listed) => new ObjectReader(clientThread(), locate(path), listed),
  create,
  touch: async (path) => void (await s3.put(path, new Uint8Array(0))),
  put: async (path, bytes, { ifAbsent = false } = {}) =>
    clientThread().ask("put", locate(path), bytes, ifAbsent),

  beginUpload,
  completeUpload: async (upload: FinishedUpload, { ifAbsent = false } = {}) =>
    clientThread().ask("completeUpload", refOf(upload), upload.parts, upload.mark, ifAbsent),
  abortUpload: async (upload) => clientThread().ask("abortUpload", refOf(upload)),
  abortAtExit: (uploads) => clientThread().call("abortInHaste", uploads.map(refOf)),
  async pendingUploads(directory: string) {
    const prefix = inside(locate(directory));
    const uploads = await clientThread().ask("listUploads", prefix);
    return uploads.map(({ key, ...upload }) => ({ path: pathOf({ ...prefix, key }), ...upload }));
  },

  deleteObjects,
  async delete(path: string): Promise<void> {
    const at = withoutEndSlashes(locate(path));
    const itself = at.key === "" ? [] : [pathOf(at), pathOf(at) + FOLDER_MARK];
    await deleteObjects([...(await listObjects(path)).map((object) => object.path), ...itself]);
  },
};

/** `s3://` and `s3a://` name the same objects. */
function isInside({ bucket, key }: Location, path: string): boolean {
  const { scheme, authority, name } = parsePath(path);
  return /^s3[an]?$/.test(scheme) && authority === bucket && `${name}/`.startsWith(`/${key}`);
}

async function listObjects(directory: string): Promise<StoredObject[]> {
  const prefix = inside(locate(directory));
  const { objects } = await clientThread().ask("list", prefix, "all");
  return objects.map((object) => objectStatus(prefix.root, object));
}

async function deleteObjects(paths: readonly string[]): Promise<void> {
  const filling = new Map<string, Location[]>();
  const batches: Location[][] = [];
  for (const at of paths.map(locate)) {
    let batch = filling.get(at.bucket);
    if (!batch || batch.length === MAX_KEYS_PER_DELETE) {
      batch = [];
      filling.set(at.bucket, batch);
      batches.push(batch);
    }
    batch.push(at);
  }
  const keysOf = (batch: Location[]): string[] => batch.map(({ key }) => key);
  await Promise.all(batches.map((batch) => clientThread().ask("deleteKeys", batch[0], keysOf(batch))));
}

function beginUpload(path: string, onBegun?: (upload: Upload) => void): UploadWriter {
  const [thread, at] = [clientThread(), locate(path)];
  const sender: PartSender = {
    begin: (mark) => thread.start("beginUpload", [at, mark]),
    send: (id, number, bytes) => thread.start("uploadPart", [{ ...at, id }, number, bytes], [bytes]),
    abort: (id) => thread.call("abortUpload", { ...at, id }),
  };
  return new UploadWriter(sender, pathOf(at), onBegun);
}

function create(path: string): ByteSink {
  const thread = clientThread();
  const writer = beginUpload(path);
  return {
    write: (bytes) => writer.write(bytes),
    abort: () => writer.abort(),
    finish(): void {
      const upload = writer.finish();
      if (thread.call("completeUpload", refOf(upload), upload.parts, upload.mark, true)) return;
      writer.abort();
      throw new InputError(`cannot write ${path}: it exists`);
    },
  };
}
