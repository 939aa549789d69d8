import { setFlagsFromString } from "node:v8";
import { runInNewContext } from "node:vm";

type Collector = (options?: { type: "minor" }) => void;

let collector: Collector | undefined;

/** Runs a full garbage collection, without `--expose-gc` on the command line. */
export function collectGarbage(): void {
  if (!collector) {
    setFlagsFromString("--expose-gc");
    collector = runInNewContext("gc") as Collector;
  }
  collector();
  // Dead buffers are freed in the background, and count as held until the next collection has waited for that.
  collector({ type: "minor" });
}
