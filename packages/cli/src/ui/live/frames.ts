import type { ServerResponse } from "node:http";

const MIN_INTERVAL_MS = 1000;
/** Frames are drawn by the driver, so the pause after one is this many times what it took. */
const PAUSE_FACTOR = 50;

/** Draws the page again and again for the tabs that are open, and not at all while there is none. */
export class Frames {
  private readonly tabs = new Set<ServerResponse>();
  private timer: NodeJS.Timeout | undefined;

  constructor(private readonly draw: () => string) {}

  sendTo(tab: ServerResponse): void {
    tab.flushHeaders();
    this.tabs.add(tab.on("close", () => this.tabs.delete(tab)));
    this.timer ??= setTimeout(() => this.sendNext(), MIN_INTERVAL_MS).unref();
  }

  /** The process is exiting, so only what a socket takes at once will arrive. */
  sendLast(): void {
    this.send([...this.tabs], "last");
    for (const tab of this.tabs) tab.end();
  }

  private sendNext(): void {
    const start = performance.now();
    // A tab that has stopped reading misses frames, and none pile up for it.
    this.send(
      [...this.tabs].filter((tab) => !tab.writableNeedDrain),
      "frame",
    );
    const pause = Math.max(MIN_INTERVAL_MS, PAUSE_FACTOR * (performance.now() - start));
    this.timer = this.tabs.size > 0 ? setTimeout(() => this.sendNext(), pause).unref() : undefined;
  }

  private send(tabs: readonly ServerResponse[], event: string): void {
    if (tabs.length === 0) return;
    const message = `event: ${event}\ndata: ${JSON.stringify(this.draw())}\n\n`;
    for (const tab of tabs) tab.write(message);
  }
}
