// Finds the `#private` members of a class's instances. Reflection does not show them, so this reads the class's source.
import { type Token, tokensOf } from "./tokens.js";

export interface PrivateMembers {
  /** The first one, such as `#id`. Undefined if a compiler has moved them into weak maps. */
  readonly name: string | undefined;
  /** The most that the class does with one on `this`: reads or writes its value, only calls it, or neither. */
  readonly use: "value" | "call" | "none";
}

/** The helpers with which TypeScript, esbuild, Babel and SWC keep private members in weak maps. */
const HELPER_CALL = /(?:__private(?:Add|[GS]et)|_class_?[pP]rivate_?[fF]ield\w*) (?:\) )?\( this\b/g;
const METHOD_MODIFIERS = ["async", "*", "get", "set"];

/** Looks at one class, not its superclasses. Static members, and those of classes inside it, do not count. */
export function privateMembersOf(Class: object): PrivateMembers | undefined {
  const source = Function.prototype.toString.call(Class);
  if (!/#|private/i.test(source)) return undefined;
  const tokens = tokensOf(source);
  const names = declaredNames(tokens);
  const code = tokens.map(({ text }) => text).join(" ");
  const helpers = code.match(HELPER_CALL) ?? [];
  if (names.length === 0 && helpers.length === 0) return undefined;

  const uses = [...code.matchAll(/\bthis (?:\? )?\. (#\S+)( \()?/g)].filter(([, name]) =>
    names.includes(name),
  );
  const usesValue = uses.some(([, , call]) => !call) || helpers.some((helper) => /[GgSs]et/.test(helper));
  return { name: names.at(0), use: usesValue ? "value" : uses.length > 0 ? "call" : "none" };
}

function declaredNames(tokens: readonly Token[]): string[] {
  // Earlier braces belong to the expression after `extends`.
  const bodyStart = tokens.findLastIndex(({ text, depth }) => text === "{" && depth === 0);
  const body = tokens.slice(bodyStart).flatMap(({ text, depth }) => (depth === 1 ? [text] : []));
  return body.filter((text, at) => {
    // The initialiser of a field may hold `other.#id` or `#id in other`.
    const isDeclaration = text.startsWith("#") && body[at - 1] !== "." && body[at + 1] !== "in";
    return isDeclaration && !isStatic(body, at);
  });
}

function isStatic(body: readonly string[], nameAt: number): boolean {
  let at = nameAt - 1;
  if (body[nameAt + 1] === "(") while (METHOD_MODIFIERS.includes(body[at])) at--;
  return body[at] === "static" && body[at - 1] !== ".";
}
