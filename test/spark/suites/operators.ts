import { describe, test } from "vitest";
import { checkOperatorCase, operatorCases } from "../../../packages/core/test/support/operator-vectors.js";
import type { Shared } from "../support/cluster.js";

/** Every recorded case, or with `sampled` the first of each operator. */
export function operatorSuite(shared: Shared, { sampled = false } = {}) {
  const named = operatorCases.flatMap((vector, i) =>
    sampled && operatorCases[i - 1]?.op === vector.op ? [] : [[`${vector.op}, case ${i + 1}`, vector]],
  );
  describe("gives the recorded result", () => {
    test.concurrent.each(named)("%s", (_, vector) => checkOperatorCase(shared.sc, vector));
  });
}
