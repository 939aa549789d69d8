import type { Entry } from "./entry.js";
import { showName } from "./raw-names.js";

interface Remark {
  readonly path: string;
  readonly message: string;
  /** Every path that the same could be said of, this one too. */
  readonly paths: Set<string>;
}

/** What a listing left out or gave twice. Each kind makes one warning, however many paths it is true of. */
export class Remarks {
  private readonly kinds = new Map<string, Remark>();

  onlyHidden(folder: Entry, hidden: Entry): void {
    this.add(
      "hiddenInput",
      folder,
      `${folder.path} holds only hidden entries, such as ${hidden.name}, so nothing in it is read. ` +
        "To read one, name it outright or rename it.",
    );
  }

  sameEntry(skipped: Entry, read: Entry): void {
    this.add(
      "readOnce",
      skipped,
      `${skipped.path} is another name for ${read.path}, and is read only as that. ` +
        "To read it twice, give both paths in an array.",
    );
  }

  sameFile(second: Entry, first: Entry): void {
    this.add(
      "readTwice",
      second,
      `${second.path} is the same file as ${first.path}, and is read under both names. ` +
        "To read it once, remove the link or use a glob that leaves it out.",
    );
  }

  loop(link: Entry): void {
    this.add("linkLoop", link, `${link.path} leads back to ${link.realPath()}, and is not followed.`);
  }

  takenAsName(entry: Entry, missed: Entry): void {
    this.add(
      "globTakenAsName",
      entry,
      `${entry.path} exists, so it is not taken for a glob, which would match ${missed.name}. ` +
        "To use the glob, rename it.",
    );
  }

  beingWritten(file: Entry, length: number): void {
    this.add(
      "fileBeingWritten",
      file,
      `${file.path} is still open for writing, so what follows its first ${length} bytes is not read. Wait for its ` +
        "writer, use a glob that leaves it out or, if the writer has died, run hdfs debug recoverLease -path on it.",
    );
  }

  report(warn: (cause: string, message: string) => void): void {
    for (const [kind, { path, message, paths }] of this.kinds) {
      const others = paths.size - 1;
      const more = others > 0 ? ` The like is true of ${others} other path${others > 1 ? "s" : ""}.` : "";
      warn(showName(`${kind}/${path}`), showName(message) + more);
    }
  }

  private add(kind: string, { path }: Entry, message: string): void {
    const remark = this.kinds.get(kind) ?? { path, message, paths: new Set() };
    this.kinds.set(kind, remark);
    remark.paths.add(path);
  }
}
