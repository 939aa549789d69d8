import { defineConfig } from "tsup";
import { library } from "../../tsup.base.js";

export default defineConfig([
  library,
  // One file with no imports but Node's own: it starts fast, and can be copied to a cluster.
  { ...library, entry: ["src/executor.ts"], format: "cjs", dts: false, noExternal: [/./] },
]);
