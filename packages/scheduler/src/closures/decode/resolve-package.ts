import { existsSync } from "node:fs";
import { join } from "node:path";
import { crc32 } from "node:zlib";
import type { PackageLocation } from "../format.js";

/** True on an executor that has its own copies of the driver's packages, and none of the driver's files. */
export function hasShippedPackages(): boolean {
  return Boolean(process.env.RDD_TS_PACKAGES);
}

/** The `node_modules` that holds a shipped package and links to its dependencies. Each version has its own. */
export function shippedModulesOf({ directory }: PackageLocation): string {
  return `store/${crc32(directory).toString(36)}/node_modules`;
}

/** The folder of a package on this machine. A package that a task asks for by name comes without a folder. */
export function resolvePackage({
  name,
  directory,
}: Pick<PackageLocation, "name"> & Partial<PackageLocation>): string {
  const shipped = process.env.RDD_TS_PACKAGES;
  if (!shipped) return directory ?? join("node_modules", name);
  const exact = directory && join(shipped, shippedModulesOf({ name, directory }), name);
  return exact && existsSync(exact) ? exact : join(shipped, "node_modules", name);
}
