import type { LargeCapture } from "../../runtime/stage-format.js";
import type { Warnings } from "./warnings.js";

/** About half a second of filling maps. */
const MIN_TOTAL_COST = 8_000_000;
/** A broadcast is copied too, once for each executor. */
const MIN_COPIES = 8;

/** Counts the copies that tasks make of large captured values, and warns once a broadcast would clearly be quicker. */
export class LargeCaptures {
  private readonly copies = new Map<number, number>();

  constructor(private readonly warnings: Warnings) {}

  copied({ id, place, variable, cost }: LargeCapture): void {
    const copies = (this.copies.get(id) ?? 0) + 1;
    this.copies.set(id, copies);
    if (copies < MIN_COPIES || copies * cost < MIN_TOTAL_COST) return;
    this.warnings.warn(
      `largeCapture/${place}/${variable ?? ""}`,
      `${place} captures ${variable ? `${variable}, which is large` : "a large value"}, and every partition makes its own copy. ` +
        `If tasks only read it, broadcast it: call sc.broadcast(${variable ?? "value"}) once, and use its .value in the function.`,
    );
  }
}
