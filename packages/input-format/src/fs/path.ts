// The only place that knows how a path is written.
import { sep } from "node:path";
import { fileURLToPath } from "node:url";
import { InputError } from "../errors.js";

/** A scheme has two characters or more, unlike a drive. */
const URL_PARTS = /^([a-z][a-z\d+.-]+):(?:\/\/([^/]*))?(\/.*|(?<=\/\/[^/]*))$/is;

export interface ParsedPath {
  /** In lower case. It is `file` for a path without one. */
  readonly scheme: string;
  /** The host and port, if any. */
  readonly authority: string;
  /** What follows them. As in Hadoop, `?` and `#` are part of a name. */
  readonly name: string;
  readonly isUrl: boolean;
}

export function parsePath(path: string): ParsedPath {
  const [, scheme, authority = "", name] = URL_PARTS.exec(path) ?? [];
  if (scheme === undefined) return { scheme: "file", authority, name: path, isUrl: false };
  return { scheme: scheme.toLowerCase(), authority, name, isUrl: true };
}

/** What a URL's parser would cut off, drop or change. */
const KEPT_WHOLE = sep === "/" ? /[\0- ?#|\\]/g : /[\0- ?#|]/g;

/** The path that a `file:` URL stands for; any other text as it is. */
export function toLocalPath(path: string): string {
  const { scheme, isUrl } = parsePath(path);
  if (!isUrl || scheme !== "file") return path;
  try {
    return fileURLToPath(path.replace(KEPT_WHOLE, encodeURIComponent));
  } catch (cause) {
    throw new InputError(`${path} is not a local file URL; write file:///dir/name`, { cause });
  }
}

/** The directory that holds a qualified URL, unless it is a root. */
export function parentOf(url: string): string | undefined {
  const last = /\/[^/]+$/.exec(parsePath(url).name)?.[0];
  return last && url.slice(0, -last.length);
}
