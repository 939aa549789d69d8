/** `require` and `import()` for tasks. They are Node's own, but a module that Node cannot find is not tried again. */
import { permanent } from "../../../../../common/errors.js";
import { type Importer, importFrom, requireFrom } from "../imports/node-modules.js";

/** What a module itself throws as it loads is left alone, since another attempt may get past it. */
const UNLOADABLE = new Set<unknown>([
  "MODULE_NOT_FOUND",
  "ERR_MODULE_NOT_FOUND",
  "ERR_PACKAGE_IMPORT_NOT_DEFINED",
  "ERR_PACKAGE_PATH_NOT_EXPORTED",
  "ERR_REQUIRE_ASYNC_MODULE",
  "ERR_REQUIRE_ESM",
  "ERR_UNKNOWN_BUILTIN_MODULE",
  "ERR_UNKNOWN_FILE_EXTENSION",
  "ERR_UNSUPPORTED_DIR_IMPORT",
]);

function rethrow(error: unknown): never {
  throw error instanceof Error && UNLOADABLE.has(Reflect.get(error, "code")) ? permanent(error) : error;
}

/** Keeps the properties of `load`, such as `require.cache`. */
function guarded<Load extends (specifier: string) => unknown>(load: Load): Load {
  return Object.assign((...args: [string]): unknown => {
    try {
      return load(...args);
    } catch (error) {
      return rethrow(error);
    }
  }, load);
}

export function taskRequire(directory: string): NodeJS.Require {
  const load = requireFrom(directory);
  return Object.assign(guarded(load), { resolve: guarded(load.resolve) });
}

export function taskImport(directory: string): Importer {
  const load = importFrom(directory);
  return (specifier, options) => load(specifier, options).catch(rethrow);
}
