import type { Upload } from "@rdd-ts/input-format/internal";
import type { UploadNotice } from "../../runtime/saving/write-args.js";

/** The uploads that the tasks of one save have begun, those of failed and lost attempts too. */
export class UploadLedger {
  /** By id. */
  readonly pending = new Map<string, Upload>();
  /** For each path that a task has announced, how many of those uploads have not been heard of since. */
  readonly unconfirmed = new Map<string, number>();

  constructor(private readonly onBegun: (upload: Upload) => void) {}

  note({ path, id }: UploadNotice): void {
    if (id !== undefined) {
      this.pending.set(id, { path, id });
      this.onBegun({ path, id });
    }
    this.unconfirmed.set(path, (this.unconfirmed.get(path) ?? 0) + (id === undefined ? 1 : -1));
  }
}

/** The ledgers of a context's saves that are going on, by their ids. */
export class UploadLedgers extends Map<number, UploadLedger> {
  /** Gives whether the save is still going on. */
  note(notice: UploadNotice): boolean {
    this.get(notice.save)?.note(notice);
    return this.has(notice.save);
  }
}
