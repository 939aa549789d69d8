import { createRequire } from "node:module";
import type * as Acorn from "acorn";
import type * as EslintScope from "eslint-scope";
import type * as Estraverse from "estraverse";

interface Parser {
  readonly acorn: typeof Acorn;
  readonly eslintScope: typeof EslintScope;
  readonly estraverse: typeof Estraverse;
}

let loaded: Parser | undefined;

/** Loads the parser on first use, as most executors never parse. A bundler of the source sees the plain `require` calls. */
export function parser(): Parser {
  loaded ??= isCommonJs()
    ? { acorn: require("acorn"), eslintScope: require("eslint-scope"), estraverse: require("estraverse") }
    : loadFromEsm();
  return loaded;
}

/** The REPL has a global `module`, which ES modules see too. */
function isCommonJs(): boolean {
  return typeof module === "object" && module !== Reflect.get(globalThis, "module");
}

function loadFromEsm(): Parser {
  const load = createRequire(import.meta.url);
  return { acorn: load("acorn"), eslintScope: load("eslint-scope"), estraverse: load("estraverse") };
}
