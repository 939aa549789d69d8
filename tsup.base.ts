import { mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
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

/** Writes the licences of the npm packages in a bundle beside it. */
export const bundledLicences: NonNullable<Options["esbuildPlugins"]>[number] = {
  name: "bundled-licences",
  setup(build) {
    build.onEnd(({ metafile }) => {
      const files = Object.values(metafile?.outputs ?? {}).flatMap(({ inputs }) => Object.keys(inputs));
      const folders = new Set(
        files.flatMap((file) => /^.*node_modules\/(?:@[^/]+\/)?[^/]+/.exec(file) ?? []),
      );
      const notices = [...folders].sort().map((folder) => {
        const licence = readdirSync(folder).find((name) => /^licen[cs]e/i.test(name)) ?? "LICENSE";
        return `# ${folder.split("node_modules/").at(-1)}\n\n${readFileSync(`${folder}/${licence}`, "utf8")}`;
      });
      mkdirSync("dist", { recursive: true });
      writeFileSync("dist/bundled-licences.txt", notices.join("\n"));
    });
  },
};
