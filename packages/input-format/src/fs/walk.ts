/**
 * The rules of going through folders, which `recursive` and globs share.
 *
 * A folder is entered once, however many links lead to it, so a walk takes time in proportion to what is on the disk.
 * Links wait until the real folders are done, so that a folder keeps its own name. Of
 *
 *     logs/current -> v2    logs/old -> /archive    logs/v2/
 *
 * a walk enters `logs`, `logs/v2` and `logs/old`, and remarks on `logs/current`.
 */
import { sep } from "node:path";
import { InputError } from "../errors.js";
import type { Entry } from "./entry.js";
import { isHidden, isSuccessMarker } from "./hidden-names.js";
import { showName } from "./raw-names.js";
import type { Remarks } from "./remarks.js";

export async function visibleIn<E extends Entry>(folder: E, remarks: Remarks): Promise<E[]> {
  // A folder's entries are of its own kind.
  const children = (await folder.children()) as readonly E[];
  const visible = children.filter(({ name }) => !isHidden(name));
  const hidden = visible.length === 0 && children.find(({ name }) => !isSuccessMarker(name));
  if (hidden) remarks.onlyHidden(folder, hidden);
  return visible;
}

/** One name for each of the folders, and one without a link if there is a choice. */
export function distinctFolders<E extends Entry>(folders: readonly E[], remarks: Remarks): E[] {
  return folders.length < 2 ? [...folders] : linkedLast(folders).filter(firstVisits(remarks));
}

/** Each of `roots` and the folders below them, once, with its visible entries. */
export async function walk<E extends Entry>(roots: readonly E[], remarks: Remarks): Promise<Map<E, E[]>> {
  const entered = new Map<E, E[]>();
  const isFirstVisit = firstVisits(remarks);
  const waiting = linkedLast(roots).map((root) => ({ folder: root, root }));

  async function enter(folder: E, root: E): Promise<void> {
    if (!isFirstVisit(folder)) return;
    const children = await visibleIn(folder, remarks);
    entered.set(folder, children);
    for (const child of children) {
      if (!child.isFolder()) continue;
      if (!child.isLink) await enter(child, root);
      else if (holds(child, folder) || holds(child, root)) throw loopError(child);
      else waiting.push({ folder: child, root });
    }
  }

  // An array's iterator also visits what is added on the way.
  for (const { folder, root } of waiting) await enter(folder, root);
  return entered;
}

/** Drops the entries that were met before, as by two alternatives of a glob. A link to a file is an entry of its own. */
export function distinctEntries<E extends Entry>(entries: readonly E[], remarks: Remarks): E[] {
  const isShared = new Map<unknown, boolean>();
  for (const entry of entries) isShared.set(entry.fingerprint(), isShared.has(entry.fingerprint()));
  const places = new Map<string, E>();
  const files = new Map<string, E>();
  return entries.filter((entry) => {
    if (!isShared.get(entry.fingerprint())) return true;
    const met = firstAt(places, entry.place(), entry);
    if (met) {
      if (met.path !== entry.path) remarks.sameEntry(entry, met);
      return false;
    }
    const first = firstAt(files, entry.realPath(), entry);
    if (first) remarks.sameFile(entry, first);
    return true;
  });
}

function linkedLast<E extends Entry>(entries: readonly E[]): E[] {
  return entries.toSorted((a, b) => Number(a.isLinked) - Number(b.isLinked));
}

function firstVisits(remarks: Remarks): (folder: Entry) => boolean {
  const visited = new Map<string, Entry>();
  return (folder) => {
    const first = firstAt(visited, folder.realPath(), folder);
    if (first && first.path !== folder.path) remarks.sameEntry(folder, first);
    return !first;
  };
}

/** The entry that was at `key` before. If there was none, `entry` is now. */
function firstAt<E>(met: Map<string, E>, key: string, entry: E): E | undefined {
  const first = met.get(key);
  if (!first) met.set(key, entry);
  return first;
}

function holds(outer: Entry, inner: Entry): boolean {
  const path = outer.realPath();
  return (inner.realPath() + sep).startsWith(path.endsWith(sep) ? path : path + sep);
}

function loopError(link: Entry): InputError {
  return new InputError(
    showName(
      `cannot read ${link.path}: it leads back to ${link.realPath()}, so the links form a loop; ` +
        "remove the link, or hide it with a name that starts with _",
    ),
  );
}
