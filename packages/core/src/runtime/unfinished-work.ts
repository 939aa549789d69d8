/** What the operators of one task left unfinished. */
export class UnfinishedWork {
  /** Whether some operator stopped reading its input before the end, as `take` does. */
  isCutShort = false;
  private readonly background = new Set<Promise<void>>();

  /** Notes work, which never rejects, that must not run on into the executor's next task. */
  track(work: Promise<void>): void {
    this.background.add(work);
    void work.then(() => this.background.delete(work));
  }

  async settle(): Promise<void> {
    if (this.background.size > 0) await Promise.all(this.background);
  }
}
