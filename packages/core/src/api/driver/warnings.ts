import type { UntimedEvent } from "@rdd-ts/scheduler/internal";

/** The one way to tell a user of something that is no error. */
export class Warnings {
  private readonly said = new Set<string>();

  constructor(private readonly emit: (event: UntimedEvent) => void) {}

  /** Writes `message` to stderr and emits it as an event, unless this context has warned of `cause` before. */
  warn(cause: string, message: string): void {
    if (this.said.has(cause)) return;
    this.said.add(cause);
    process.stderr.write(`rdd-ts: ${message}\n`);
    this.emit({ type: "warning", cause, message });
  }
}
