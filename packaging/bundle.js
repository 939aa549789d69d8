/**
 * The root's `prepare` script, which makes `npm install git+…` work. npm installs a repository as one package, so this
 * builds the five and puts them in `bundle/`: the command, with the others and all that they need in its node_modules.
 */
import { execSync } from "node:child_process";
import { readFileSync, rmSync, writeFileSync } from "node:fs";

// Installing a checkout's own dependencies runs this script too, and needs no bundle.
const { npm_execpath = "", npm_command, INIT_CWD } = process.env;
if (/pnpm[^\\/]*$/.test(npm_execpath) || (INIT_CWD === process.cwd() && npm_command !== "pack"))
  process.exit();

const { packageManager } = JSON.parse(readFileSync("package.json", "utf8"));

function pnpm(args) {
  // CI lets pnpm replace a node_modules that npm made, without asking.
  const env = { ...process.env, CI: "true", npm_config_global: "false", TURBO_TELEMETRY_DISABLED: "1" };
  execSync(`npx --yes ${packageManager} ${args}`, { env, stdio: ["ignore", 2, 2] });
}

pnpm("install --frozen-lockfile --ignore-scripts --prod=false --filter=rdd-ts --filter=@rdd-ts/cli...");
pnpm("run build --filter=@rdd-ts/cli...");
rmSync("bundle", { recursive: true, force: true });
// Plain copies in plain folders: npm cannot pack links, hard or symbolic.
const layout = ["inject-workspace-packages=true", "node-linker=hoisted", "package-import-method=copy"];
pnpm(`--filter=@rdd-ts/cli deploy bundle --prod --ignore-scripts --config.${layout.join(" --config.")}`);

// The targets of the root's `exports`, which may not point into a node_modules.
for (const name of ["core", "input-format", "partitioners", "scheduler"]) {
  for (const extension of ["js", "d.ts", "d.cts"])
    writeFileSync(`bundle/${name}.${extension}`, `export * from "@rdd-ts/${name}";\n`);
  writeFileSync(`bundle/${name}.cjs`, `module.exports = require("@rdd-ts/${name}");\n`);
}
