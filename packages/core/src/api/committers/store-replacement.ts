// What a save to an object store replaces, and how it learns that another save is replacing the same.
import { createHash, randomBytes } from "node:crypto";
import { commitMarker, forEachAtOnce, type ObjectStore } from "@rdd-ts/input-format/internal";
import { alreadyExists, lostRace, type OutputRequest, type Target } from "./output-committer.js";
import { TableLayout } from "./table-layout.js";

export interface Replacement {
  /** Before anything is changed: marks what will change, for readers, and gives the objects to replace. */
  begin(folders: readonly string[]): Promise<string[]>;
  /** Once the new objects are there: throws if they must be taken back. `known` are the old and the new. */
  confirm(folders: readonly string[], known: ReadonlySet<string>): Promise<void>;
  /** The error of a save that can no longer commit. */
  lostRace(): Promise<Error | undefined>;
  /** Removes the markers. It may be called twice, or without `begin`. */
  end(): Promise<void>;
}

/** The version of each object at or below a path. */
async function versionsAt(store: ObjectStore, path: string): Promise<Map<string, string>> {
  const [status, objects] = await Promise.all([store.stat(path), store.listObjects(path)]);
  const versions = new Map(objects.map((each) => [each.path, `${each.tag}/${each.modificationTime}`]));
  return status?.isDirectory === false
    ? versions.set(path, `${status.length}/${status.modificationTime}`)
    : versions;
}

function digestOf(versions: ReadonlyMap<string, string>): string {
  const hash = createHash("sha256");
  for (const path of [...versions.keys()].sort()) hash.update(JSON.stringify([path, versions.get(path)]));
  return hash.digest("hex").slice(0, 16);
}

/**
 * A whole directory. The save claims it with a marker that is written only if absent, and is named for what the
 * directory held when the save began. So of the saves that began from the same content, one commits. The claim of a
 * killed driver is part of what the next save finds, so it blocks nothing, and is replaced with the rest.
 */
export async function wholeDirectory(
  store: ObjectStore,
  target: Target,
  { overwrite }: OutputRequest,
): Promise<Replacement> {
  const digest = digestOf(overwrite ? await versionsAt(store, target.path) : new Map());
  const claim = commitMarker(target.path, digest);
  const lost = (overwrite ? lostRace : alreadyExists)(target.directory);
  let isClaimed = false;
  return {
    async begin(): Promise<string[]> {
      isClaimed = await store.put(claim, new Uint8Array(0), { ifAbsent: true });
      if (!isClaimed) throw lost;
      const found = await versionsAt(store, target.path);
      found.delete(claim);
      if (digestOf(found) !== digest) throw lost;
      return [...found.keys()];
    },
    confirm: async (): Promise<void> => {},
    lostRace: async () => (digestOf(await versionsAt(store, target.path)) === digest ? undefined : lost),
    async end(): Promise<void> {
      if (isClaimed) await store.deleteObjects([claim]);
      isClaimed = false;
    },
  };
}

/**
 * Some partition folders. The new objects have names of their own, so nothing is lost by adding them and then looking
 * again. Of two saves that add to one folder at once, at least one sees the other's objects, and takes back its own.
 * Each folder has its own marker, so that of a killed driver goes only when that folder is replaced.
 */
export async function somePartitions(
  store: ObjectStore,
  target: Target,
  { partitionBy }: OutputRequest,
): Promise<Replacement> {
  const layout = new TableLayout(store, target, partitionBy);
  await layout.checkSample();
  const id = randomBytes(8).toString("hex");
  const markers = new Set<string>();
  async function objectsIn(folders: readonly string[]): Promise<string[]> {
    const paths: string[] = [];
    await forEachAtOnce(folders, async (folder) => {
      for (const { path } of await store.listObjects(`${target.path}/${folder}`)) paths.push(path);
    });
    return paths;
  }
  return {
    async begin(folders): Promise<string[]> {
      const old = await objectsIn([...(await layout.check(folders))]);
      for (const folder of folders) markers.add(commitMarker(`${target.path}/${folder}`, id));
      await forEachAtOnce([...markers], (marker) => store.touch(marker));
      return old;
    },
    async confirm(folders, known): Promise<void> {
      const isRival = (path: string): boolean => !known.has(path) && !markers.has(path);
      if ((await objectsIn(folders)).some(isRival)) throw lostRace(target.directory);
    },
    lostRace: async () => undefined,
    async end(): Promise<void> {
      await store.deleteObjects([...markers]);
      markers.clear();
    },
  };
}
