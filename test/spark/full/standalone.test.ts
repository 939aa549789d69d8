// What the gate has no time for. It runs one example, and these laws on Spark 4.1.
import { readdirSync } from "node:fs";
import { join } from "node:path";
import { backendLaws } from "../../../packages/core/test/laws/backend-laws.js";
import { REPOSITORY } from "../../../packages/core/test/support/programs.js";
import { exampleSuite } from "../suites/examples.js";
import { useApplication, useCluster } from "../support/cluster.js";
import { describeSpark } from "../support/installed.js";

describeSpark("SPARK_HOME", "the examples on Spark 4.1", (home) => {
  const examples = readdirSync(join(REPOSITORY, "examples")).filter((name) => name.endsWith(".ts"));
  exampleSuite(useCluster(home), examples);
});

describeSpark("SPARK35_HOME", "the laws of a backend on Spark 3.5", (home) => {
  backendLaws(useApplication(useCluster(home)));
});
