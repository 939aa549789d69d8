import { defineConfig } from "tsup";
import { library } from "../../tsup.base.js";

/** From source, since esbuild cannot follow the `require` calls by which a built ES module loads its parser. */
const alias = Object.fromEntries(
  ["input-format", "partitioners", "scheduler"].map((name) => [`@rdd-ts/${name}`, `../${name}/src/index.ts`]),
);

export default defineConfig([
  library,
  // One file with no imports but Node's own: it starts fast, and can be copied to a cluster.
  {
    ...library,
    entry: ["src/executor.ts"],
    format: "cjs",
    dts: false,
    noExternal: [/./],
    esbuildOptions: (options) => Object.assign(options, { alias }),
  },
]);
