// Splits JavaScript into tokens, well enough to tell code from text. It is no library because `partitioners`, which
// needs it, has no dependencies.

/** Stands for a number, string, regular expression, or the end of a template. */
const LITERAL = "0";

const BLANK = /\s+|\/\/.*|\/\*[\s\S]*?\*\//y;
const NUMBER_OR_STRING = /\d[\w.]*|"(?:[^"\\]+|\\[\s\S])*"|'(?:[^'\\]+|\\[\s\S])*'/y;
const REGULAR_EXPRESSION = /\/(?:[^\\/[\n]|\\.|\[(?:[^\\\]\n]|\\.)*\])+\/\w*/y;
/** From a backtick, or the end of a substitution, to the next of either. */
const TEMPLATE_PART = /[`}](?:[^`\\$]+|\\[\s\S]|\$(?!\{))*(?:`|\$\{)?/y;
const WORD_OR_SIGN = /#?(?:[\w$\\]|[^\s -~])+|\.\.\.|\+\+|--|[\s\S]/y;

const OPERAND_END = /^(?:[#\w$\\\]]|[^ -~]|\+\+|--)/;
const BEFORE_OPERAND = /^(?:await|case|delete|do|else|in|instanceof|new|return|throw|typeof|void|yield)$/;
const BEFORE_CONDITION = /^(?:for|if|while|with)$/;

export interface Token {
  readonly text: string;
  /** How many brackets and templates are open around it. */
  readonly depth: number;
}

/** The tokens of valid source, without comments and without the text of literals. */
export function tokensOf(source: string): Token[] {
  const tokens: Token[] = [];
  /** The open brackets. That of a condition is named by its keyword, and a substitution by `${`. */
  const open: string[] = [];
  let position = 0;
  /** Whether a `/` here would divide, rather than start a regular expression. */
  let isAfterOperand = false;
  /** The last token, unless it names a property, which may be spelt as a keyword. */
  let lastWord = "";

  function take(pattern: RegExp): string | undefined {
    pattern.lastIndex = position;
    const text = pattern.exec(source)?.[0];
    position += text?.length ?? 0;
    return text;
  }

  function next(): string {
    if (take(NUMBER_OR_STRING) || (!isAfterOperand && take(REGULAR_EXPRESSION))) return LITERAL;
    const resumesTemplate = source[position] === "}" && open.at(-1) === "${";
    if (!resumesTemplate && source[position] !== "`") return take(WORD_OR_SIGN) as string;
    if (resumesTemplate) open.pop();
    return take(TEMPLATE_PART)?.endsWith("`") ? LITERAL : "${";
  }

  while (position < source.length) {
    if (take(BLANK)) continue;
    const text = next();
    const closed = ")]}".includes(text) ? open.pop() : undefined;
    const word = tokens.at(-1)?.text === "." ? "" : text;
    tokens.push({ text, depth: open.length });
    const isKeyword: boolean =
      BEFORE_OPERAND.test(word) || (word === "of" && isAfterOperand && open.at(-1) === "for");
    if (text === "(" && BEFORE_CONDITION.test(lastWord)) open.push(lastWord);
    else if (["(", "[", "{", "${"].includes(text)) open.push(text);
    isAfterOperand = closed === "(" || (text !== "${" && OPERAND_END.test(text) && !isKeyword);
    if (lastWord !== "for" || word !== "await") lastWord = word;
  }
  return tokens;
}
