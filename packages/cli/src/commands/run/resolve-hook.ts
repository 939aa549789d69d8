/** Module hooks, which Node runs on a thread of their own. */
import type { InitializeHook, ResolveHook } from "node:module";
import { isLent } from "./package-fallback.js";

export interface HookData {
  /** Whether the program borrows this command's packages. */
  readonly lends: boolean;
  /** The URL of a file that is an ES module, whatever its package says. */
  readonly esmEntry: string | undefined;
}

let data: HookData;

export const initialize: InitializeHook<HookData> = (given) => {
  data = given;
};

export const resolve: ResolveHook = async (specifier, context, next) => {
  try {
    const resolved = await next(specifier, context);
    return resolved.url === data.esmEntry ? { ...resolved, format: "module" } : resolved;
  } catch (error) {
    if (!data.lends || !isLent(specifier)) throw error;
    return next(specifier, { ...context, parentURL: import.meta.url });
  }
};
