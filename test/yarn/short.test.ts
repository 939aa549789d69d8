import { operatorSuite } from "../spark/suites/operators.js";
import { applicationSuite } from "./suites/application.js";
import { containerSuite } from "./suites/containers.js";
import { localitySuite } from "./suites/locality.js";
import { storeSuite } from "./suites/stores.js";
import { useS3a } from "./support/s3a.js";
import { useYarnApplication } from "./support/yarn.js";

// The gate runs this file, which starts one application. What needs another belongs in full/.
const s3a = useS3a({ "spark.executor.instances": 3 });
const shared = useYarnApplication(s3a.sparkConf);

operatorSuite(shared, { sampled: true });
localitySuite(shared);
storeSuite(shared, s3a.store);
applicationSuite(shared);
containerSuite(shared);
