/** What `rdd run` changes in how Node resolves a module, whichever kind of hook applies it. */
import type { ResolveFnOutput, ResolveHookContext } from "node:module";
import { isLent } from "./package-fallback.js";

export interface Resolution {
  /** Whether the program borrows this command's packages. */
  readonly lends: boolean;
  /** The URL of a file that is an ES module, whatever its package says. */
  readonly esmEntry: string | undefined;
}

export function withFormat({ esmEntry }: Resolution, resolved: ResolveFnOutput): ResolveFnOutput {
  return resolved.url === esmEntry ? { ...resolved, format: "module" } : resolved;
}

/** The context in which to try again after `error`, which is thrown unless the package is lent. */
export function lenderContext(
  { lends }: Resolution,
  specifier: string,
  context: ResolveHookContext,
  error: unknown,
): ResolveHookContext {
  if (!lends || !isLent(specifier)) throw error;
  return { ...context, parentURL: import.meta.url };
}
