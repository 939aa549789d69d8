/**
 * A commit to an object store takes many requests, and between them a folder holds old files beside new ones, or only
 * some of the new. It has a marker for that long, and keeps it if the commit never ends.
 */
import { InputError } from "../errors.js";

const MARKER = /\/_COMMITTING-[\da-f]{16}$/;

/** `id` is 16 hexadecimal digits. */
export function commitMarker(folder: string, id: string): string {
  return `${folder}/_COMMITTING-${id}`;
}

/** Refuses a folder's entries if a marker is among them. */
export function checkCommitted(entries: readonly { readonly path: string }[]): void {
  const marker = entries.find(({ path }) => MARKER.test(path))?.path;
  if (marker === undefined) return;
  throw new InputError(
    `cannot read ${marker.replace(MARKER, "")}: a save to it is committing, or stopped halfway, so records may be ` +
      `missing or there twice; wait for that save or run it again with overwrite (still "partitions", if it was), or remove ${marker} to read what is there`,
  );
}
