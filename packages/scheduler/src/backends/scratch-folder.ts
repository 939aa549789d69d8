import { existsSync, lstatSync, mkdirSync, mkdtempSync, readdirSync, readlinkSync, rmSync } from "node:fs";
import { hostname, tmpdir } from "node:os";
import { basename, join, resolve, toNamespacedPath } from "node:path";
import { crc32 } from "node:zlib";
import { retryWhileHeldSync, unlessHeld } from "../../../../common/held-files.js";
import { UsageError } from "../errors.js";

/** Tells apart machines and containers that share a folder: a process id means nothing across them. */
function machineTag(): string {
  const namespace = process.platform === "linux" ? readlinkSync("/proc/self/ns/pid") : "";
  return crc32(hostname() + namespace).toString(36);
}

function isRunning(pid: number): boolean {
  try {
    return process.kill(pid, 0);
  } catch (error) {
    return (error as NodeJS.ErrnoException).code === "EPERM";
  }
}

function remove(folder: string): void {
  rmSync(folder, { recursive: true, force: true });
}

/** Removes a scratch folder, if it is there. What another program keeps open is left for a later run to sweep. */
export function removeFolder(path: string): void {
  unlessHeld(() => retryWhileHeldSync(() => remove(path)));
}

/**
 * Creates a folder in `parent` that only this user can read, named for this process. First removes this user's folders
 * of the same `prefix` whose process has died, passing each to `salvage`.
 */
export function createScratchFolder(
  parent: string,
  prefix: string,
  salvage?: (folder: string) => void,
): string {
  const stem = `${prefix}-${machineTag()}-`;
  // Windows refuses to make the root of a drive, even if it is there.
  if (!existsSync(parent)) mkdirSync(parent, { recursive: true });
  for (const name of readdirSync(parent)) {
    const owner = name.startsWith(stem) ? /^(\d+)-\w{6}$/.exec(name.slice(stem.length)) : null;
    if (!owner || isRunning(Number(owner[1]))) continue;
    const folder = join(parent, name);
    const stats = lstatSync(folder, { throwIfNoEntry: false });
    if (!stats?.isDirectory() || stats.uid !== (process.getuid?.() ?? stats.uid)) continue;
    salvage?.(folder);
    unlessHeld(() => remove(folder));
  }
  // In the form that Windows takes at any length, which Node's other calls choose by themselves.
  const made = mkdtempSync(toNamespacedPath(join(parent, `${stem}${process.pid}-`)));
  return join(parent, basename(made));
}

/** A backend's own scratch folder, in `localDir` or the system's temporary folder. */
export function createTemporaryFolder(localDir: string | undefined): string {
  const parent = resolve(localDir ?? tmpdir());
  try {
    return createScratchFolder(parent, "rdd-ts");
  } catch (error) {
    const { code } = error as NodeJS.ErrnoException;
    throw new UsageError(
      `Cannot keep temporary files in ${parent} (${code}). Set localDir to a writable folder.`,
    );
  }
}
