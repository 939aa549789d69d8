/** Runs a program in this process, as its main module: it keeps the terminal, the signals and the exit code. */
import { readFileSync, realpathSync, statSync } from "node:fs";
import Module from "node:module";
import { resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { Failure } from "../../ui/errors.js";
import { type Inspection, openInspector } from "./inspect.js";
import { hasOwnCore, lendToRequire } from "./package-fallback.js";
import { registerResolution } from "./register-hooks.js";

const TYPESCRIPT = /\.([cm]?ts|tsx)$/;

export function findProgram(program: string): string {
  const stats = statSync(program, { throwIfNoEntry: false });
  if (stats?.isFile()) return resolve(program);
  throw new Failure(
    `cannot run ${program}: ${stats ? "it is not a file" : "it does not exist"}; check the path`,
  );
}

export async function launch(
  program: string,
  args: readonly string[],
  inspection?: Inspection,
): Promise<void> {
  const file = realpathSync(program);
  const esmEntry = (await awaitsAtTopLevel(file)) ? pathToFileURL(file).href : undefined;
  await prepareImports(file, esmEntry);
  process.argv = [process.execPath, program, ...args];
  if (inspection) openInspector(inspection, file);
  if (esmEntry) await import(esmEntry);
  else setImmediate(() => Module.runMain());
}

/** Lets the code in `file` import TypeScript, if it is TypeScript itself, and rdd-ts, even if its project has none. */
export async function prepareImports(file: string, esmEntry?: string): Promise<void> {
  const lends = !hasOwnCore(file);
  if (TYPESCRIPT.test(file)) await registerTsx();
  if (lends) lendToRequire();
  if (lends || esmEntry) registerResolution({ lends, esmEntry });
}

async function registerTsx(): Promise<void> {
  // Its cache would be a temporary file left behind.
  process.env.TSX_DISABLE_CACHE = "1";
  const [esm, cjs] = await Promise.all([import("tsx/esm/api"), import("tsx/cjs/api")]);
  cjs.register();
  esm.register();
  delete process.env.TSX_DISABLE_CACHE;
}

/** Outside a `"type": "module"` package, tsx would make such a file CommonJS and then refuse it. */
async function awaitsAtTopLevel(file: string): Promise<boolean> {
  if (!/\.m?ts$/.test(file)) return false;
  const { transform } = await import("esbuild");
  return transform(readFileSync(file), { loader: "ts", format: "cjs" }).then(
    () => false,
    (error: Error) => error.message.includes("Top-level await"),
  );
}
