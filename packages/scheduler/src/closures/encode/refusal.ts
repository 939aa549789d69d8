/** How a value was reached, so that a refusal can name it. */
import { inspect } from "node:util";

/** A step is a property key, an index or, for captured variables and the like, text to show as it is. */
export type Step =
  PropertyKey | { readonly variable: string } | { readonly text: string } | { readonly key: unknown };

export type Trail = { readonly parent: Trail; readonly step: Step } | undefined;

const STEPS_SHOWN = 12;

/** Thrown inside the encoder. Its message reads `config.db.socket is a Socket. Remedy.` */
export class Refusal extends Error {
  constructor(trail: Trail, problem: string, remedy: string) {
    const { path, through } = describe(trail);
    const route = through.length > 0 ? ` (reached through ${abridge(through, "…").join(" > ")})` : "";
    super(`${path} ${problem}${route}. ${remedy}`);
  }
}

/** Thrown when the encoder has learnt something that may change what it already wrote. */
export class Restart extends Error {}

/** The path from the last captured variable, and the paths of the functions that led to that variable. */
function describe(trail: Trail): { path: string; through: string[] } {
  const steps: Step[] = [];
  for (let at = trail; at; at = at.parent) steps.push(at.step);
  const paths: Step[][] = [[]];
  for (const step of steps.reverse()) {
    if (typeof step === "object" && "variable" in step) paths.push([]);
    paths.at(-1)?.push(step);
  }
  const texts = paths.map((path) =>
    abridge(path, { text: "…" })
      .map(show)
      .join("")
      // Compilers turn an imported name into a member of a variable that the user never wrote.
      .replace(/^(?:__vi(?:te_ssr)?_import_\d+__|import_\w+|\w+_\d+|exports)?\./, ""),
  );
  return { path: texts.at(-1) || "it", through: texts.slice(1, -1) };
}

function abridge<Item>(items: readonly Item[], gap: Item): readonly Item[] {
  if (items.length <= STEPS_SHOWN) return items;
  return [...items.slice(0, STEPS_SHOWN / 2), gap, ...items.slice(-STEPS_SHOWN / 2)];
}

function show(step: Step): string {
  if (typeof step === "string" && /^[#\p{ID_Start}$_][\p{ID_Continue}$]*$/u.test(step)) return `.${step}`;
  if (typeof step !== "object") return `[${brief(step)}]`;
  if ("key" in step) return `.get(${brief(step.key)})`;
  return "variable" in step ? step.variable : step.text;
}

function brief(value: unknown): string {
  return inspect(value, { depth: -1, maxStringLength: 40, breakLength: Infinity, customInspect: false });
}

/** `a Socket`, `an Agent`, `an RDD`. */
export function withArticle(name: string): string {
  return `${/^(?:[AEIO]|U[a-z]|[FHLMNRSX][A-Z]|[aeiou])/.test(name) ? "an" : "a"} ${name}`;
}
