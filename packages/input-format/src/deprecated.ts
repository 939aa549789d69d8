// Plumbing that was once exported. It keeps working, but our own packages take it from `internal`.
import { CODECS, codecOf } from "./internal.js";

/** @deprecated Plumbing between the rdd-ts packages. `listFiles` says whether each file is `splittable`. */
export function isGzipName(path: string): boolean {
  return codecOf(path) === CODECS.gzip;
}
