import type { Origin } from "../../rdd/operators.js";
import { HANDLE } from "../../runtime/shared-variable-handles.js";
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
  const source = driver.nextRddId;
  driver.listeners.add(({ type }) => {
    if (type !== "jobEnd" || skipped.value === 0) return;
    // A later job may read more of the input. A higher count is news; the same count is not.
    const count = skipped.value;
    const message = `${origin.label} skipped ${count} bad record${count === 1 ? "" : "s"}.`;
    driver.warnings.warn(`skippedRecords/${source}/${count}`, message);
  });
  return skipped;
}
