import { basename } from "node:path";
import type { FolderFileSystem } from "@rdd-ts/input-format/internal";
import { mayBeHeld } from "../../../../../common/held-files.js";
import { UsageError } from "../../errors.js";
import type { Target } from "./output-committer.js";
import { guarded, oldFolderName } from "./recovery.js";

const MAX_FOLDERS_SHOWN = 3;

/**
 * Moves folders between a save's hidden folder and its target. Each is named by its path below the target, such as
 * `/day=1`, and all are `depth` levels down. The target itself is "".
 */
export class FolderSwap {
  readonly fresh: string;
  readonly aside: string;
  private readonly oldFolder: string;
  /** Those whose earlier content may be aside, and nowhere else. A rename that copies may leave it `divided`. */
  private readonly held = new Map<string, "whole" | "divided">();
  private failure: Error | undefined;

  constructor(
    private readonly fs: FolderFileSystem,
    private readonly target: Target,
    hidden: string,
    private readonly depth: number,
  ) {
    this.fresh = `${hidden}/new`;
    this.oldFolder = `${hidden}/${oldFolderName(depth)}`;
    this.aside = `${this.oldFolder}/${basename(target.path)}`;
  }

  /** Renames, and explains a refusal that has outlasted the file system's retries. */
  move(from: string, to: string, rename = this.fs.rename): Promise<boolean> {
    return rename(from, to).catch((error: NodeJS.ErrnoException) => {
      if (!mayBeHeld(error)) throw error;
      throw new UsageError(
        `Cannot save ${this.target.directory}: ${error.path ?? from} cannot be renamed (${error.code}). ` +
          "Close any program that has it or a file in it open, check its permissions, and save again.",
      );
    });
  }

  /** Runs moves that put folders aside, so that none stays there if they fail or the driver is killed. */
  safely(moves: () => Promise<void>): Promise<void> {
    const run = async (): Promise<void> => {
      try {
        await moves();
      } catch (error) {
        this.failure = error as Error;
        throw error;
      } finally {
        for (const folder of this.held.keys()) await this.restore(folder);
      }
    };
    return this.fs.isLocal ? guarded(this.aside, this.target.path, this.depth, run) : run();
  }

  async moveAside(folder: string): Promise<boolean> {
    await this.fs.mkdirs(folder ? this.aside + above(folder) : this.oldFolder);
    this.held.set(folder, "divided");
    const isAside = await this.move(this.target.path + folder, this.aside + folder, this.fs.renameAside);
    if (isAside) this.held.set(folder, "whole");
    return isAside;
  }

  async moveIn(folder: string): Promise<boolean> {
    const place = this.target.path + folder;
    if (above(folder)) await this.fs.mkdirs(this.target.path + above(folder));
    const isIn = await this.move(this.fresh + folder, place).catch(async (error: Error) => {
      if (!this.fs.isLocal && (await this.fs.stat(place).catch(() => undefined)))
        error.message += ` ${place} may hold only some of the new files, so do not read it.`;
      throw error;
    });
    if (isIn) this.held.delete(folder);
    return isIn;
  }

  /** Undoes `moveIn`, and `moveAside` where there was one. */
  async takeBack(folders: readonly string[]): Promise<void> {
    // First, so that if one cannot be taken back, the earlier content of the rest is not removed either.
    for (const folder of folders) this.held.set(folder, "whole");
    for (const folder of folders) {
      await this.move(this.target.path + folder, this.fresh + folder, this.fs.renameAside);
      await this.restore(folder);
    }
  }

  /** Throws if the hidden folder must stay, because some earlier content is nowhere else. */
  checkRestored(): void {
    if (this.held.size === 0) return;
    const advice = [...this.held].slice(0, MAX_FOLDERS_SHOWN).map(([folder, state]) => {
      const [place, aside] = [this.target.path + folder, this.aside + folder];
      return state === "divided" && !this.fs.isLocal
        ? `The earlier content of ${place} may be divided between it and ${aside}. Delete neither: to get it back, ` +
            "copy to the first whichever files of the second it lacks."
        : `${place} was not put back. Its earlier content is in ${aside}. To get it back, move away what has taken ` +
            "its place, if anything has, and move it there.";
    });
    const others = this.held.size - advice.length;
    if (others > 0) advice.push(`Keep all of ${this.aside}, which holds ${others} more such folders.`);
    if (this.failure) advice.push(`The save failed because: ${this.failure.message}`);
    throw new Error(advice.join(" "), { cause: this.failure });
  }

  private async restore(folder: string): Promise<void> {
    const { fs, held } = this;
    const [place, aside] = [this.target.path + folder, this.aside + folder];
    try {
      if (fs.isLocal) {
        // Only another save's folder can be in the way, and that stands.
        await fs.rename(aside, place);
        held.delete(folder);
      } else if (!(await fs.stat(aside))) {
        held.delete(folder);
      } else if (!(await fs.stat(place))) {
        held.set(folder, "divided");
        if (await fs.rename(aside, place)) held.delete(folder);
      }
    } catch {
      // `checkRestored` says where it is.
    }
  }
}

function above(folder: string): string {
  return folder.slice(0, Math.max(0, folder.lastIndexOf("/")));
}
