import { defineConfig } from "tsup";
import { library } from "../../tsup.base.js";

export default defineConfig([
  library,
  // Loaded only by a context that runs on Spark. CommonJS, so that both builds can load it synchronously.
  { ...library, entry: { spark: "src/spark/spark-backend.ts" }, format: "cjs", dts: false },
]);
