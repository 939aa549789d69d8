const UNITS = "bkmgtp";
const SIZE = /^(\d+(?:\.\d+)?)\s*(?:([kmgtp])(?:i?b)?|(b))?$/;

/** The whole bytes in a size such as `256m` or `1.5 GiB`, or undefined if it is not one. Units are powers of 1,024. */
export function bytesIn(size: string, defaultUnit: "b" | "m" = "b"): number | undefined {
  const match = SIZE.exec(size.trim().toLowerCase());
  if (!match) return undefined;
  return Math.floor(Number(match[1]) * 1024 ** UNITS.indexOf(match[2] ?? match[3] ?? defaultUnit));
}
