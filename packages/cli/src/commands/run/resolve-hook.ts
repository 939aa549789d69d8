/** Hooks for `module.register`, which Node runs on a thread of their own. */
import type { InitializeHook, ResolveHook } from "node:module";
import { lenderContext, type Resolution, withFormat } from "./resolution.js";

let resolution: Resolution;

export const initialize: InitializeHook<Resolution> = (given) => {
  resolution = given;
};

export const resolve: ResolveHook = async (specifier, context, next) => {
  try {
    return withFormat(resolution, await next(specifier, context));
  } catch (error) {
    return next(specifier, lenderContext(resolution, specifier, context, error));
  }
};
