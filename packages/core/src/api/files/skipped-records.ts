import type { Origin } from "../../rdd/compute.js";
import { HANDLE } from "../../runtime/handles.js";
import { type Accumulator, createAccumulator } from "../accumulator.js";
import { checkArgument } from "../arguments.js";
import type { Driver } from "../driver/driver.js";

/** The accumulator for a source's skipped records: the user's own, or one that warns after each job that raised it. */
export function countSkipped(
  driver: Driver,
  origin: Origin,
  given: Accumulator<number> | undefined,
): Accumulator<number> {
  if (given !== undefined) {
    checkArgument(
      HANDLE in Object(given),
      origin.operator,
      "skipped",
      "an accumulator: sc.accumulator(0)",
      given,
    );
    return given;
  }
  const skipped = createAccumulator(0);
  let reported = 0;
  driver.listeners.add(({ type }) => {
    if (type !== "jobEnd" || skipped.value === reported) return;
    reported = skipped.value;
    process.stderr.write(
      `rdd-ts: ${origin.label} skipped ${reported} bad record${reported === 1 ? "" : "s"}.\n`,
    );
  });
  return skipped;
}
