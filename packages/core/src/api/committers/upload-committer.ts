/**
 * Commits to an object store without copying. Tasks upload to the final keys, and leave the uploads pending, which no
 * listing shows. The commit then takes these steps, each of many requests, so that `_SUCCESS` means that all is whole:
 *
 *     1. remove `_SUCCESS`          3. delete what is replaced
 *     2. complete the uploads       4. write `_SUCCESS`
 *
 * A failure in step 2 is undone, unless a new object has taken the key of an old one. From before step 1 until
 * step 4, markers keep our own readers out of the folders that change.
 */
import { randomBytes } from "node:crypto";
import {
  type FinishedUpload,
  forEachAtOnce,
  type ObjectStore,
  parentOf,
  type Upload,
} from "@rdd-ts/input-format/internal";
import { onExit } from "@rdd-ts/scheduler/internal";
import type { Attempt, Destination } from "../../runtime/saving/write-args.js";
import { UploadLedger, type UploadLedgers } from "../driver/upload-ledger.js";
import {
  checkOverwrite,
  foldersOf,
  inTurn,
  isRoot,
  type OutputCommitter,
  type OutputRequest,
  SUCCESS,
  type Target,
} from "./output-committer.js";
import { type Replacement, somePartitions, wholeDirectory } from "./store-replacement.js";

/** Which save it is, and where its tasks' notices of uploads arrive. */
export interface UploadingSave {
  readonly id: number;
  readonly ledgers: UploadLedgers;
  readonly warn: (cause: string, message: string) => void;
}

/** Listing uploads needs a permission of its own, and a save can do without. */
function pendingIn(store: ObjectStore, directory: string): Promise<Upload[]> {
  return store.pendingUploads(directory).catch(() => []);
}

export class UploadCommitter implements OutputCommitter {
  readonly destination: Destination;
  private readonly ledger = new UploadLedger((upload) => this.store.watchUpload?.(upload));
  /** Set by a commit that has succeeded. */
  private replacedFolders: ReadonlySet<string | undefined> | undefined;
  private isHalfway = false;
  private readonly removeExitHook: () => void;

  private constructor(
    private readonly store: ObjectStore,
    readonly target: Target,
    private readonly request: OutputRequest,
    private readonly save: UploadingSave,
    private readonly replacement: Replacement,
    /** Those that were pending before this save began, as a killed driver leaves them. */
    private readonly earlier: readonly Upload[],
  ) {
    // With names of their own, new files destroy no old partition before all are in place.
    const tag =
      request.overwrite && request.partitionBy.length > 0 ? `-${randomBytes(6).toString("hex")}` : "";
    this.destination = { folder: target.path, tag };
    save.ledgers.set(save.id, this.ledger);
    // Last, so that the executors have stopped sending parts.
    this.removeExitHook = onExit(() => store.abortAtExit?.([...this.ledger.pending.values()]), {
      alwaysLast: true,
    });
  }

  /** Refuses a target that may not be replaced. */
  static async open(
    store: ObjectStore,
    request: OutputRequest,
    save: UploadingSave,
  ): Promise<OutputCommitter> {
    const { directory, overwrite } = request;
    const path = await store.qualify(directory);
    const target = { directory, path };
    const isBucket = parentOf(path) === undefined;
    if (isBucket && overwrite === true) throw isRoot(directory);
    if (overwrite !== "partitions" && (await store.stat(path))) {
      if (!isBucket) await checkOverwrite(store, path, request);
      else if ((await store.list(path)).length > 0) throw isRoot(directory);
    }
    const [replacement, earlier] = await Promise.all([
      (overwrite === "partitions" ? somePartitions : wholeDirectory)(store, target, request),
      pendingIn(store, path),
    ]);
    return new UploadCommitter(store, target, request, save, replacement, earlier);
  }

  async commit(files: readonly Attempt[]): Promise<void> {
    const uploads = files.map(({ staged }) => staged as FinishedUpload);
    await inTurn(this.target.path, () => this.replace(uploads, foldersOf(files)));
    this.replacedFolders = new Set(uploads.map(({ path }) => parentOf(path)));
  }

  lostRace(): Promise<Error | undefined> {
    return this.replacement.lostRace().catch(() => undefined);
  }

  /**
   * Some uploads are known only to the store: a task was killed as it began one, or a request to begin one was sent
   * twice. They are told by their key, unless a racing save may have the same. Those that a killed driver left are told
   * by their folder.
   */
  private async strayUploads(): Promise<Upload[]> {
    const { ledger, replacedFolders } = this;
    const ownsItsKeys = replacedFolders !== undefined || this.destination.tag !== "";
    const isOwn = ({ path }: Upload): boolean =>
      (ledger.unconfirmed.get(path) ?? -1) >= (ownsItsKeys ? 0 : 1);
    const own = (await pendingIn(this.store, this.target.path)).filter(isOwn);
    return [...own, ...this.earlier.filter(({ path }) => replacedFolders?.has(parentOf(path)))];
  }

  async close(): Promise<void> {
    const { store, ledger, save } = this;
    save.ledgers.delete(save.id);
    for (const upload of await this.strayUploads()) ledger.pending.set(upload.id, upload);
    const left = [...ledger.pending.values()];
    // This must not hide the error that the job failed with, nor fail a save that has succeeded.
    await forEachAtOnce(left, (upload) => store.abortUpload(upload)).catch((error: Error) =>
      save.warn(
        "pendingUploads",
        `some unfinished uploads could not be aborted (${error.message}). No reader sees them, but they take up ` +
          "room until they are, as by a lifecycle rule of the bucket.",
      ),
    );
    this.removeExitHook();
  }

  private async replace(uploads: readonly FinishedUpload[], folders: readonly string[]): Promise<void> {
    const { store, replacement } = this;
    const marker = `${this.target.path}/${SUCCESS}`;
    const mark = (): Promise<unknown> => store.put(marker, new Uint8Array(0));
    const fresh = new Set(uploads.map(({ path }) => path));
    try {
      const old = new Set(await replacement.begin(folders));
      const added = uploads.filter(({ path }) => !old.has(path));
      const wasMarked = await store.stat(marker);
      try {
        if (wasMarked) await store.deleteObjects([marker]);
        await this.complete(added);
        await replacement.confirm(folders, new Set([...old, ...fresh]));
      } catch (error) {
        await this.halfway(error, async () => {
          await store.deleteObjects(added.map(({ path }) => path));
          if (wasMarked) await mark();
        });
        throw error;
      }
      await this.halfway(undefined, async () => {
        await this.complete(uploads.filter(({ path }) => old.has(path)));
        await store.deleteObjects([...old].filter((path) => !fresh.has(path) && path !== marker));
        await replacement.end();
        await mark();
      });
    } finally {
      if (!this.isHalfway) await replacement.end().catch(() => {});
    }
  }

  private complete(uploads: readonly FinishedUpload[]): Promise<void> {
    return forEachAtOnce(uploads, async (upload) => {
      await this.store.completeUpload(upload);
      this.ledger.pending.delete(upload.id);
    });
  }

  /** Runs steps whose failure leaves the directory neither as it was nor as it should be. */
  private async halfway(firstError: unknown, steps: () => Promise<void>): Promise<void> {
    await steps().catch((error: unknown) => {
      this.isHalfway = true;
      // `true` would remove the partitions that this save does not write.
      const overwrite = this.request.overwrite === "partitions" ? '"partitions"' : "true";
      const cause = (firstError ?? error) as Error;
      throw new Error(
        `The save to ${this.target.directory} stopped halfway through its commit: ${cause.message}. The directory has ` +
          `no ${SUCCESS}, and may hold both old and new files. Save again, with overwrite: ${overwrite}, before it is read.`,
        { cause },
      );
    });
  }
}
