// Hadoop's glob dialect: `*`, `?`, `[a-c]`, `[^a]`, `{a,b}` and `\` to escape. Unlike in the glob
// packages of npm, parentheses, `!` and `+` are ordinary characters.
import { InputError } from "../errors.js";

const MAX_ALTERNATIVES = 100_000;

export function hasGlobSyntax(path: string): boolean {
  return /[*?[{\\]/.test(path);
}

/** Splits at the commas that are outside braces. */
export function splitAtCommas(text: string): string[] {
  const parts = [""];
  let depth = 0;
  for (const token of text.match(/\\?./gs) ?? []) {
    if (token === "{") depth++;
    if (token === "}" && depth > 0) depth--;
    if (token === "," && depth === 0) parts.push("");
    else parts[parts.length - 1] += token;
  }
  return parts;
}

/** Turns `a/{b,c/d}` into `a/b` and `a/c/d`. */
export function expandBraces(pattern: string): string[] {
  const patterns = new Set([pattern]);
  const expanded: string[] = [];
  // A set's iterator also visits what is added on the way.
  for (const next of patterns) {
    const group = /(?<!\\)\{((?:\\.|[^{}\\])*)\}/.exec(next);
    if (!group) {
      expanded.push(next);
      continue;
    }
    const [before, after] = [next.slice(0, group.index), next.slice(group.index + group[0].length)];
    for (const choice of splitAtCommas(group[1])) patterns.add(before + choice + after);
    if (patterns.size > MAX_ALTERNATIVES) {
      throw new InputError(`${pattern} has over ${MAX_ALTERNATIVES} alternatives; use * or [a-z] instead`);
    }
  }
  return expanded;
}

/** A test of one file name against one brace-free segment of a pattern. */
export function nameMatcher(segment: string): RegExp {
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
    return new RegExp(`^${source.join("")}$`, "su");
  } catch (cause) {
    throw new InputError(`${segment} is not a valid pattern; write a literal [ as \\[`, { cause });
  }
}

function tokenSource(token: string): string {
  if (token === "?") return ".";
  if (token.length > 2 && token.startsWith("[")) return token.replace(/^\[!/, "[^");
  return token.replace(/^\\(?=.)/s, "").replace(/[$()*+.?[\\\]^{|}]/, "\\$&");
}
