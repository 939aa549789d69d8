// Plumbing that was once exported. It keeps working, but our own packages take it from `internal`.
import * as internal from "./internal.js";

/** @deprecated Plumbing between the rdd-ts packages. `listFiles` says whether each file is `splittable`. */
export const isGzipName: typeof internal.isGzipName = internal.isGzipName;
