import { fileSuite } from "./suites/files.js";
import { jobSuite } from "./suites/jobs.js";
import { operatorSuite } from "./suites/operators.js";
import { storageSuite } from "./suites/storage.js";
import { useApplication, useCluster } from "./support/cluster.js";
import { describeSpark } from "./support/installed.js";

describeSpark("SPARK35_HOME", "a standalone cluster of Spark 3.5", (home) => {
  const shared = useApplication(useCluster(home));
  storageSuite(shared);
  jobSuite(shared);
  fileSuite(shared);
  operatorSuite(shared, { sampled: true });
});
