// The only place that knows how a path is written.
import { fileURLToPath } from "node:url";
import { InputError } from "../errors.js";
import { LOCAL_STYLE, type PathStyle, POSIX } from "./path-style.js";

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

/** For messages: `s3://…@bucket` for `s3://key:secret@bucket`, whose secret may hold slashes. */
export function withoutPassword(path: string): string {
  return path.replace(/^([a-z][a-z\d+.-]+:\/\/)(?:[^/:]*:.*|[^/]*)@/is, "$1…@");
}

/** The style of the path that `text` starts with. A URL of another file system is Hadoop's on any machine. */
export function styleOf(text: string, local: PathStyle = LOCAL_STYLE): PathStyle {
  return /^(?!file:)[a-z][a-z\d+.-]+:\//i.test(text) ? POSIX : local;
}

/** The path that a `file:` URL stands for; any other text as it is. */
export function toLocalPath(path: string, { isWindows }: PathStyle = LOCAL_STYLE): string {
  const { scheme, isUrl } = parsePath(path);
  if (!isUrl || scheme !== "file") return path;
  // What a URL's parser would cut off, drop or change.
  const keptWhole = isWindows ? /[\0- ?#|]/g : /[\0- ?#|\\]/g;
  try {
    return fileURLToPath(path.replace(keptWhole, encodeURIComponent), { windows: isWindows });
  } catch (cause) {
    const example = isWindows ? "file:///C:/dir/name" : "file:///dir/name";
    throw new InputError(`${path} is not a local file URL; write ${example}`, { cause });
  }
}

/** The directory that holds a qualified URL, unless it is a root. */
export function parentOf(url: string): string | undefined {
  const last = /\/[^/]+$/.exec(parsePath(url).name)?.[0];
  return last && url.slice(0, -last.length);
}

/** Paths are shown in errors, events and reports, so one that holds keys goes no further. */
export function refuseKeysIn(path: string): void {
  if (!/^s3[an]?:/i.test(path) || withoutPassword(path) === path) return;
  throw new InputError(
    `${withoutPassword(path)} holds credentials; take them out of the path, and set AWS_ACCESS_KEY_ID and AWS_SECRET_ACCESS_KEY`,
  );
}
