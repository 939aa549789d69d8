import { execFileSync } from "node:child_process";
import { cpSync, mkdirSync, mkdtempSync, readFileSync, realpathSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { deserialize, serialize } from "node:v8";
import { buildSync } from "esbuild";
import { afterAll } from "vitest";
import { canLink, linkFolder, removeTestFolder } from "../../../../test/support/platform.js";
import { findPackage } from "../../src/closures/imports/node-modules.js";
import { ship } from "../../src/closures/index.js";

const PACKAGES = {
  "cjs-package": {
    "package.json": '{ "name": "cjs-package" }',
    "index.js": `let calls = 0;
      exports.shout = (text) => (calls++, text.toUpperCase());
      exports.Client = require("./client.js");
      exports.home = () => __dirname;`,
    "client.js": `const secrets = new WeakMap();
      module.exports = class Client {
        constructor(name) { this.name = name; }
        query() { return secrets.get(this) ?? this.name; }
      };`,
  },
  "esm-package": {
    "package.json":
      '{ "name": "esm-package", "type": "module", "exports": { "import": "./index.js", "default": "./index.js" } }',
    "index.js": `let calls = 0;
      export const NONE = {};
      export const stem = (word) => (calls++, word.replace(/ing$/, "") || NONE);
      export const tools = { twice: (x) => (calls++, 2 * x) };`,
  },
};

const TASK_CONTEXT = `export * from "./index.ts";
  export const TaskContext = { [Symbol.for("rdd-ts.handle")]: () => ({ kind: "context" }) };`;

function install(source: string, path: string) {
  if (canLink) linkFolder(source, path);
  else cpSync(source, path, { recursive: true });
}

export function fixture(name: string) {
  return readFileSync(join(import.meta.dirname, "fixtures", name), "utf8");
}

/** A user's folder with this code, a bundled executor and two packages: one laid out by npm, one by pnpm. */
export function createProject() {
  const folder = realpathSync(mkdtempSync(join(tmpdir(), "rdd-shipping-")));
  afterAll(() => removeTestFolder(folder));
  function write(name: string, text: string) {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, name), text);
  }

  const store = "node_modules/.pnpm/esm-package@1.0.0/node_modules/esm-package";
  for (const [name, text] of Object.entries(PACKAGES["cjs-package"]))
    write(`node_modules/cjs-package/${name}`, text);
  for (const [name, text] of Object.entries(PACKAGES["esm-package"])) write(`${store}/${name}`, text);
  install(join(folder, store), join(folder, "node_modules/esm-package"));
  for (const name of ["acorn", "eslint-scope", "estraverse", "tiny-lru"]) {
    install(findPackage(name, import.meta.dirname).directory, join(folder, "node_modules", name));
  }

  const stdin = { contents: TASK_CONTEXT, resolveDir: join(import.meta.dirname, "../../src/closures") };
  const options = { stdin, bundle: true, platform: "node", logLevel: "error" } as const;
  const library = join(folder, "node_modules/@rdd-ts/shipping");
  buildSync({ ...options, format: "cjs", outfile: join(folder, "shipping.cjs") });
  buildSync({ ...options, format: "esm", packages: "external", outfile: join(library, "index.mjs") });
  cpSync(join(folder, "shipping.cjs"), join(library, "index.cjs"));
  write(
    "node_modules/@rdd-ts/shipping/package.json",
    '{ "exports": { "import": "./index.mjs", "require": "./index.cjs" } }',
  );
  write("executor.cjs", fixture("executor.cjs"));

  /** Calls functions one after another in one new executor. A failure gives its stack. */
  function runShipped(shipments: Uint8Array[], env = {}) {
    const options = {
      input: serialize(shipments),
      cwd: folder,
      env: { ...process.env, ...env },
      maxBuffer: 2 ** 28,
    };
    return deserialize(execFileSync(process.execPath, ["executor.cjs"], options));
  }
  const run = (...functions: (() => unknown)[]) =>
    runShipped(functions.map((fn) => ship(fn, "a task").bytes));
  return { folder, write, run, runShipped };
}
