import type { Options } from "tsup";

/** How every library package is built: ESM and CommonJS, each with types. */
export const library: Options = {
  entry: ["src/index.ts"],
  format: ["esm", "cjs"],
  target: "node20",
  dts: true,
  shims: true,
  splitting: false,
  removeNodeProtocol: false,
};
