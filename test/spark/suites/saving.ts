import { mkdirSync } from "node:fs";
import { join } from "node:path";
import { describe } from "vitest";
import { savingLaws } from "../../../packages/core/test/laws/saving-laws.js";
import type { Shared } from "../support/cluster.js";

export function savingSuite(shared: Shared) {
  describe("saves to a Hadoop file system", () => {
    savingLaws(shared, (name) => {
      const local = join(shared.mount, name);
      mkdirSync(local);
      return { local, path: `viewfs://test/data/${name}` };
    });
  });
}
