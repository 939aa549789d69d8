import { createLogUpdate } from "log-update";

const NEWLINE = 10;

/** Lines at the bottom of the terminal that are redrawn in place, and make way for whatever else is printed. */
export class LiveArea {
  private readonly update = createLogUpdate(process.stderr, { showCursor: true });
  private isDrawing = false;
  private isShown = false;
  /** Drawing would erase a line that is not finished, such as a prompt. */
  private isMidLine = false;

  constructor() {
    for (const stream of [process.stdout, process.stderr]) this.yieldTo(stream);
  }

  draw(lines: readonly string[]): void {
    if (lines.length === 0) this.clear();
    else if (!this.isMidLine) this.change(true, () => this.update(lines.join("\n")));
  }

  clear(): void {
    if (this.isShown) this.change(false, () => this.update.clear());
  }

  private change(isShown: boolean, write: () => void): void {
    this.isDrawing = true;
    write();
    this.isDrawing = false;
    this.isShown = isShown;
  }

  private yieldTo(stream: NodeJS.WriteStream): void {
    const write = stream.write.bind(stream) as (...args: unknown[]) => boolean;
    stream.write = (chunk: string | Uint8Array, ...rest: unknown[]): boolean => {
      if (!this.isDrawing && chunk?.length > 0) {
        this.clear();
        const last = chunk.at(-1);
        if (stream.isTTY) this.isMidLine = last !== "\n" && last !== NEWLINE;
      }
      return write(chunk, ...rest);
    };
  }
}
