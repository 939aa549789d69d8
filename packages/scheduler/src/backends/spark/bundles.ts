import { closeSync, openSync, readdirSync, readSync, statSync, symlinkSync, writeFileSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import type { PackageLocation } from "../../closures/format.js";
import { encodeFrame } from "../../executor/protocol/frames.js";
import { FILES_FOLDER } from "../../executor/protocol/messages.js";
import { onExit } from "../exit-hook.js";
import { createTemporaryFolder, removeFolder } from "../scratch-folder.js";
import type { SparkOptions } from "./options.js";
import { type Entry, PackageFiles } from "./package-files.js";

/** The JVM holds a whole frame, so a larger file takes several. */
const PIECE_BYTES = 4 * 2 ** 20;
/** A name that no file of the user's has. */
const CACHED_NODE = "rdd-ts-node";

function* framesOf({ path, ...entry }: Entry): Generator<Uint8Array> {
  if ("target" in entry) return yield* encodeFrame({ type: "link", path, target: entry.target });
  const stats = statSync(entry.source);
  if (stats.isDirectory()) {
    yield* encodeFrame({ type: "folder", path });
    for (const name of readdirSync(entry.source))
      yield* framesOf({ path: `${path}/${name}`, source: join(entry.source, name) });
    return;
  }
  yield* encodeFrame({ type: "file", path, executable: (stats.mode & 0o100) !== 0 });
  const piece = Buffer.allocUnsafe(Math.min(PIECE_BYTES, stats.size));
  const fd = openSync(entry.source, "r");
  try {
    for (let count = readSync(fd, piece); count > 0; count = readSync(fd, piece))
      yield* encodeFrame({ type: "piece", path }, [piece.subarray(0, count)]);
  } finally {
    closeSync(fd);
  }
}

/** What the executor script loads on demand. */
function lazyModulesBeside(script: string): Entry[] {
  const folder = dirname(script);
  const names = readdirSync(folder).filter((name) => name.endsWith(".lazy.cjs"));
  return names.map((name) => ({ path: name, source: join(folder, name) }));
}

/**
 * The files that executors need, in bundles of frames. The first holds the runtime. A job that imports a new package, or
 * has new `files`, adds another. Spark's file server hands them out, except for a first that is in YARN's cache.
 */
export class Bundles {
  count = 0;
  /** Only this user can enter it. */
  readonly folder: string;
  private packages = new PackageFiles();
  private readonly sentFiles = new Set<string>();
  private readonly removeExitHook: () => void;
  private readonly runtime: readonly Entry[];
  private node: Entry | undefined;

  constructor({ localDir, executorScript, shipNode }: SparkOptions) {
    this.folder = createTemporaryFolder(localDir);
    this.removeExitHook = onExit(() => removeFolder(this.folder));
    this.runtime = [{ path: "executor.cjs", source: executorScript }, ...lazyModulesBeside(executorScript)];
    if (shipNode) this.node = { path: "node", source: process.execPath };
  }

  /** Writes the first bundle, and gives the files for YARN's distributed cache, which each machine fetches once. */
  cache(packages: readonly PackageLocation[]): string[] {
    const files: string[] = [];
    if (this.node) {
      // A file of its own, which executors run where it lies.
      files.push(join(this.folder, CACHED_NODE));
      symlinkSync(process.execPath, files[0]);
      this.node = { path: "node", target: `../${CACHED_NODE}` };
    }
    try {
      return [...files, this.add(packages, []) as string];
    } catch {
      // A package that cannot be read is left to the job that needs it, if any does.
      return [...files, this.add([], []) as string];
    }
  }

  /** Writes a bundle of what executors lack for a job, if they lack anything, and gives its path. */
  add(packages: readonly PackageLocation[], files: readonly string[]): string | undefined {
    // Nothing counts as sent until the bundle is whole, so that an unreadable file fails only the job that needs it.
    const sent = new PackageFiles(this.packages);
    const added = files
      .filter((source) => !this.sentFiles.has(source))
      .map((source) => ({ path: `${FILES_FOLDER}/${basename(source)}`, source }));
    const first = this.count === 0 ? this.runtime.concat(this.node ?? []) : [];
    const entries = [...first, ...sent.missing(packages), ...added];
    if (entries.length === 0) return undefined;
    const path = join(this.folder, `rdd-ts-bundle-${this.count}`);
    const fd = openSync(path, "w");
    try {
      for (const entry of entries) for (const piece of framesOf(entry)) writeFileSync(fd, piece);
    } finally {
      closeSync(fd);
    }
    this.packages = sent;
    for (const { source } of added) this.sentFiles.add(source);
    this.count++;
    return path;
  }

  remove(): void {
    this.removeExitHook();
    removeFolder(this.folder);
  }
}
