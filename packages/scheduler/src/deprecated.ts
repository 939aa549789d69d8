// Plumbing that was once exported. It keeps working, but our own packages take it from `internal`.
import * as internal from "./internal.js";

/** @deprecated Plumbing between the rdd-ts packages. */
export const callSite: typeof internal.callSite = internal.callSite;
/** @deprecated Plumbing between the rdd-ts packages. */
export const createScratchFolder: typeof internal.createScratchFolder = internal.createScratchFolder;
/** @deprecated Plumbing between the rdd-ts packages. */
export const describeClass: typeof internal.describeClass = internal.describeClass;
/** @deprecated Plumbing between the rdd-ts packages. */
export const resolveClass: typeof internal.resolveClass = internal.resolveClass;
/** @deprecated Plumbing between the rdd-ts packages. */
export const setDefaultReviver: typeof internal.setDefaultReviver = internal.setDefaultReviver;
