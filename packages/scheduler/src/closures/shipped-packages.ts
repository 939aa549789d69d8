// Functions are shipped as a program builds its RDDs, so their packages are known before any job is planned.
import type { PackageLocation } from "./format.js";

/** The npm packages that shipments import, by folder, from when it is made until it is closed. */
export interface PackageLog {
  readonly packages: ReadonlyMap<string, PackageLocation>;
  close(): void;
}

const openLogs = new Set<Map<string, PackageLocation>>();

export function openPackageLog(): PackageLog {
  const packages = new Map<string, PackageLocation>();
  openLogs.add(packages);
  return { packages, close: () => void openLogs.delete(packages) };
}

export function logPackages(imported: ReadonlyMap<string, PackageLocation>): void {
  for (const log of openLogs) for (const [directory, location] of imported) log.set(directory, location);
}
