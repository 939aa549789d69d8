import Module, { type ResolveFnOutput, type ResolveHookContext } from "node:module";
import { lenderContext, type Resolution, withFormat } from "./resolution.js";

type Next = (specifier: string, context: ResolveHookContext) => ResolveFnOutput;

/** Node 20's types lack it. */
interface InThreadHooks {
  registerHooks(hooks: {
    resolve(specifier: string, context: ResolveHookContext, next: Next): ResolveFnOutput;
  }): unknown;
}

/** For each line of Node, the release from which tsx trusts `registerHooks`. Its hooks and ours must be of one kind. */
const SOUND_SINCE: Readonly<Record<number, readonly [minor: number, patch: number]>> = {
  22: [22, 3],
  24: [11, 1],
  25: [1, 0],
};

function hasSoundHooks(): boolean {
  const [major, minor, patch] = process.versions.node.split(".").map((part) => Number.parseInt(part, 10));
  const since = SOUND_SINCE[major];
  return since ? (minor - since[0] || patch - since[1]) >= 0 : major >= 26;
}

/** Node 20 has only `module.register`, which Node 26 deprecates. */
export function registerResolution(resolution: Resolution): void {
  if (!hasSoundHooks()) {
    Module.register("./resolve-hook.js", import.meta.url, { data: resolution });
    return;
  }
  (Module as unknown as InThreadHooks).registerHooks({
    resolve(specifier, context, next) {
      try {
        return withFormat(resolution, next(specifier, context));
      } catch (error) {
        return next(specifier, lenderContext(resolution, specifier, context, error));
      }
    },
  });
}
