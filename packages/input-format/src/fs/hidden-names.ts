/**
 * Hadoop keeps markers and unfinished output under such names. As in Spark SQL, one such as `_day=1` is a partition,
 * and is not hidden.
 */
export function isHidden(name: string): boolean {
  return name.startsWith(".") || (name.startsWith("_") && !name.includes("="));
}

/** All that a job leaves when it has nothing to save. */
export function isSuccessMarker(name: string): boolean {
  return name === "_SUCCESS" || name === "._SUCCESS.crc";
}
