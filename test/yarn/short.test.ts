import { operatorSuite } from "../spark/suites/operators.js";
import { localitySuite } from "./suites/locality.js";
import { useYarnApplication } from "./support/yarn.js";

// The gate runs this file, which starts one application. What needs another belongs in full/.
const shared = useYarnApplication({ "spark.executor.instances": 3 });

operatorSuite(shared, { sampled: true });
localitySuite(shared);
