import { backendLaws } from "../../../packages/core/test/laws/backend-laws.js";
import { jobSuite } from "../../spark/suites/jobs.js";
import { operatorSuite } from "../../spark/suites/operators.js";
import { useYarnApplication } from "../support/yarn.js";

const shared = useYarnApplication({ "spark.locality.wait": 0 }, { executorMemory: "256m" });

jobSuite(shared);
backendLaws(shared);
operatorSuite(shared);
