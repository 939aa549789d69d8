// Matches a glob one name at a time, by the same rules on a disk and on any of Hadoop's file systems.
import { forEachAtOnce } from "./at-once.js";
import type { Entry } from "./entry.js";
import { hasGlobSyntax, nameMatcher, type Route, routesOf } from "./glob-syntax.js";
import { isHidden } from "./hidden-names.js";
import type { PathStyle } from "./path-style.js";
import type { Remarks } from "./remarks.js";
import { distinctFolders, entriesIn, listAhead, walk } from "./walk.js";

const ANY_DEPTH = "**";

/** Where a glob is matched. */
export interface GlobTree<E extends Entry> {
  readonly style: PathStyle;
  readonly paths: { resolve(...pieces: string[]): string; dirname(path: string): string };
  exists(path: string): boolean | Promise<boolean>;
  at(path: string): E | undefined | Promise<E | undefined>;
}

/** Two alternatives may give one entry twice. */
export async function globMatches<E extends Entry>(
  tree: GlobTree<E>,
  pattern: string,
  remarks: Remarks,
): Promise<E[]> {
  const matches: E[][] = [];
  for (const route of routesOf(pattern, tree.style)) matches.push(await follow(tree, route, remarks));
  return matches.flat();
}

/** A stray file named `*.txt`, which a shell makes when nothing matches, must not hide the others in silence. */
export async function remarkOnStars(tree: GlobTree<Entry>, path: string, remarks: Remarks): Promise<void> {
  const { dirname } = tree.paths;
  for (let at = path; at.includes("*") && at !== dirname(at); at = dirname(at)) {
    const entry = await tree.at(at);
    if (!entry?.name.includes("*")) continue;
    const siblings = await (await tree.at(dirname(at)))?.children().catch(() => []);
    const missed = siblings
      ?.filter(matching(entry.name, tree.style, true))
      .find(({ name }) => name !== entry.name);
    if (missed) remarks.takenAsName(entry, missed);
  }
}

async function follow<E extends Entry>(tree: GlobTree<E>, route: Route, remarks: Remarks): Promise<E[]> {
  const { path, count } = await namesAtStart(tree, route);
  const [names, segments] = [route.segments.slice(0, count), route.segments.slice(count)];
  const start = await tree.at(path);
  if (!start) return [];
  if (names.some((name) => name.includes("*"))) await remarkOnStars(tree, path, remarks);
  let entries: E[] = [start];
  for (const [i, segment] of segments.entries()) {
    const folders = entries.filter((entry) => entry.isFolder());
    if (segment === ANY_DEPTH) {
      const entered = await walk(folders, remarks, { passesLoops: true });
      entries = i < segments.length - 1 ? [...entered.keys()] : [entries, ...entered.values()].flat();
    } else entries = await matchIn(distinctFolders(folders, remarks), segment, tree.style, remarks);
  }
  // `**` reaches the files by itself.
  return segments.includes(ANY_DEPTH) ? entries.filter((entry) => !entry.isFolder()) : entries;
}

/** Until the first wildcard, a name that exists is a name, so a glob may start with the path of any folder. */
async function namesAtStart(
  { style, paths, exists }: GlobTree<Entry>,
  { root, segments }: Route,
): Promise<{ path: string; count: number }> {
  let path = paths.resolve(root);
  let count = 0;
  for (const segment of segments) {
    const next = paths.resolve(path, `./${segment}`);
    if (segment === ANY_DEPTH || (hasGlobSyntax(segment, style) && !(await exists(next)))) break;
    path = next;
    count++;
  }
  return { path, count };
}

async function matchIn<E extends Entry>(
  folders: E[],
  segment: string,
  style: PathStyle,
  remarks: Remarks,
): Promise<E[]> {
  if (!hasGlobSyntax(segment, style)) return childrenNamed(folders, segment);
  await listAhead(folders);
  const held: (readonly E[])[] = [];
  for (const folder of folders) held.push(await entriesIn(folder, remarks));
  const candidates = held.flat();
  const isName = candidates.some(({ name }) => name === segment);
  return candidates.filter(matching(segment, style, isName));
}

/** Side by side, since each may take a request. */
async function childrenNamed<E extends Entry>(folders: readonly E[], name: string): Promise<E[]> {
  const found = new Map<E, Entry | undefined>();
  await forEachAtOnce(folders, async (folder) => found.set(folder, await folder.child(name)));
  // A folder's entries are of its own kind.
  return folders.flatMap((folder) => found.get(folder) ?? []) as E[];
}

/** A segment matches its own spelling too. If it `isName` of something, it need not be a valid pattern. */
export function matching(
  segment: string,
  style: PathStyle,
  isName: boolean,
): (entry: Pick<Entry, "name">) => boolean {
  let matcher: RegExp | undefined;
  try {
    matcher = nameMatcher(segment, style);
  } catch (error) {
    if (!isName) throw error;
  }
  return ({ name }) => name === segment || (!isHidden(name) && matcher?.test(name) === true);
}
