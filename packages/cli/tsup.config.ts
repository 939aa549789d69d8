import { defineConfig } from "tsup";
import { library } from "../../tsup.base.js";

// Each command is a chunk of its own, so that it loads only the libraries it needs.
export default defineConfig({
  ...library,
  entry: { rdd: "src/rdd.ts", "resolve-hook": "src/commands/run/resolve-hook.ts" },
  format: "esm",
  dts: false,
  shims: false,
  splitting: true,
  clean: true,
});
