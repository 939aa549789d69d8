// Hadoop's glob dialect: `*`, `?`, `[a-c]`, `[^a]`, `{a,b}` and, except on Windows, `\` to escape. Unlike in the glob
// packages of npm, parentheses, `!` and `+` are ordinary characters.
import { InputError } from "../errors.js";
import { styleOf } from "./path.js";
import type { PathStyle } from "./path-style.js";

const MAX_ALTERNATIVES = 100_000;

/** One alternative of a glob: where it starts, and a pattern for each name from there. */
export interface Route {
  readonly root: string;
  readonly segments: readonly string[];
}

export function hasGlobSyntax(path: string, style: PathStyle): boolean {
  // The `?` of `\\?\C:\` is none.
  return style.globSyntax.test(path.replace(/^[\\/]{2}\?(?=[\\/])/, style.isWindows ? "" : "$&"));
}

/** The paths of a comma list, each of which has its own style. */
export function splitPathList(list: string, local: PathStyle): string[] {
  return splitAtCommas(list, (rest) => styleOf(rest, local));
}

export function routesOf(pattern: string, style: PathStyle): Route[] {
  return expandBraces(pattern, style).map((choice) => {
    const root = style.root.exec(choice)?.[0] ?? "";
    const segments = choice.slice(root.length).split(style.separator);
    return { root, segments: segments.filter((segment) => segment !== "" && segment !== ".") };
  });
}

/** Splits at the commas that are outside braces. */
function splitAtCommas(text: string, styleAt: (rest: string) => PathStyle): string[] {
  const parts: string[] = [];
  for (let start = 0; start <= text.length; ) {
    const rest = text.slice(start);
    const length = firstComma(rest, styleAt(rest));
    parts.push(rest.slice(0, length));
    start += length + 1;
  }
  return parts;
}

function firstComma(text: string, style: PathStyle): number {
  let depth = 0;
  for (const { 0: token, index } of text.matchAll(style.token)) {
    if (token === "{") depth++;
    if (token === "}" && depth > 0) depth--;
    if (token === "," && depth === 0) return index;
  }
  return text.length;
}

/** Turns `a/{b,c/d}` into `a/b` and `a/c/d`. */
function expandBraces(pattern: string, style: PathStyle): string[] {
  const patterns = new Set([pattern]);
  const expanded: string[] = [];
  // A set's iterator also visits what is added on the way.
  for (const next of patterns) {
    const group = innermostBraces(next, style);
    if (!group) {
      expanded.push(next);
      continue;
    }
    const [open, close] = group;
    for (const choice of splitAtCommas(next.slice(open + 1, close), () => style))
      patterns.add(next.slice(0, open) + choice + next.slice(close + 1));
    if (patterns.size > MAX_ALTERNATIVES) {
      throw new InputError(`${pattern} has over ${MAX_ALTERNATIVES} alternatives; use * or [a-z] instead`);
    }
  }
  return expanded;
}

function innermostBraces(pattern: string, style: PathStyle): [open: number, close: number] | undefined {
  if (!pattern.includes("}")) return undefined;
  let open: number | undefined;
  for (const { 0: token, index } of pattern.matchAll(style.token)) {
    if (token === "{") open = index;
    if (token === "}" && open !== undefined) return [open, index];
  }
  return undefined;
}

/** A test of one file name against one brace-free segment of a pattern. */
export function nameMatcher(segment: string, style: PathStyle): RegExp {
  // Each `*` but the last commits to its first fit, so many stars never backtrack exponentially.
  const pieces = [""];
  for (const token of segment.match(/\[[!^]?[^\]]+\]|\\?./gsu) ?? []) {
    if (token === "*") pieces.push("");
    else pieces[pieces.length - 1] += tokenSource(token);
  }
  const source = pieces.map((piece, i) => {
    if (i === 0) return piece;
    return i === pieces.length - 1 ? `.*${piece}` : `(?=(.*?${piece}))(?:\\${i})`;
  });
  try {
    return new RegExp(`^${source.join("")}$`, style.isWindows ? "isu" : "su");
  } catch (cause) {
    throw new InputError(`${segment} is not a valid pattern; write a literal [ as ${style.literalBracket}`, {
      cause,
    });
  }
}

function tokenSource(token: string): string {
  if (token === "?") return ".";
  if (token.length > 2 && token.startsWith("[")) return token.replace(/^\[!/, "[^");
  return token.replace(/^\\(?=.)/s, "").replace(/[$()*+.?[\\\]^{|}]/, "\\$&");
}
