import { describe } from "vitest";
import { backendLaws } from "../../packages/core/test/laws/backend-laws.js";
import { exampleSuite } from "./suites/examples.js";
import { faultSuite } from "./suites/faults.js";
import { fileSuite } from "./suites/files.js";
import { jobSuite } from "./suites/jobs.js";
import { operatorSuite } from "./suites/operators.js";
import { optimiserSuite } from "./suites/optimiser.js";
import { programSuite } from "./suites/programs.js";
import { reportSuite } from "./suites/report.js";
import { s3Suite } from "./suites/s3.js";
import { killedSaveSuite, savingSuite } from "./suites/saving.js";
import { storageSuite } from "./suites/storage.js";
import { useApplication, useCluster } from "./support/cluster.js";
import { describeSpark } from "./support/installed.js";

describeSpark("SPARK_HOME", "a standalone cluster of Spark 4.1", (home) => {
  const cluster = useCluster(home);

  describe("in one application", () => {
    const shared = useApplication(cluster);
    storageSuite(shared);
    jobSuite(shared);
    fileSuite(shared);
    optimiserSuite(shared);
    savingSuite(shared);
    backendLaws(shared);
    operatorSuite(shared);
    faultSuite(shared);
  });

  exampleSuite(cluster, ["word-count.ts"]);
  programSuite(cluster);
  reportSuite(cluster);
  killedSaveSuite(cluster);
  s3Suite(cluster);
});
