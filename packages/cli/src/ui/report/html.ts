import { abridged } from "../format.js";
import { printableLines } from "../printable.js";

const MAX_CODE_LENGTH = 200;

/** Text that is HTML already. */
export class Markup {
  constructor(readonly text: string) {}
}

type Content = Markup | string | number | false | undefined | readonly Content[];

function render(content: Content): string {
  if (content instanceof Markup) return content.text;
  if (content === false || content === undefined) return "";
  if (typeof content === "number") return String(Math.round(content * 10) / 10);
  if (typeof content !== "string") return content.map(render).join("");
  return printableLines(content).replace(/[&<>"']/g, (char) => `&#${char.charCodeAt(0)};`);
}

/** A template in which every string stays text. Numbers are coordinates, and keep one decimal. */
export function html(parts: TemplateStringsArray, ...contents: Content[]): Markup {
  return new Markup(parts.map((part, i) => part.replace(/\n\s+/g, "\n") + render(contents[i])).join(""));
}

export function joined(items: readonly Content[], separator: Content): Markup {
  return html`${items.map((item, i) => [i > 0 && separator, item])}`;
}

/** A user's name or value, or a piece of a program. */
export function code(text: string): Markup {
  return html`<code>${abridged(text, MAX_CODE_LENGTH)}</code>`;
}
