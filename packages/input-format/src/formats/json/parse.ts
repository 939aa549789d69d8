// The `JSON.parse` of Node 24 can give an escaped key the name of one it saw before: after "x\\", it reads "x\n" as
// "x\\" too (https://github.com/nodejs/node/issues/63785). The wrong name always holds a backslash.

const MAX_DEPTH = 64;

function misreadsEscapedKeys(): boolean {
  const [, second] = ["\\\\", "\\n"].map((key) => JSON.parse(`{"probe":0,"${key}":0}`) as object);
  return !("\n" in second);
}

/** `JSON.parse`, with the right keys on any Node. */
export const parseJson: (json: string) => unknown = misreadsEscapedKeys() ? parseAndCheckKeys : JSON.parse;

function parseAndCheckKeys(json: string): unknown {
  const value: unknown = JSON.parse(json);
  return json.includes("\\") && mayHaveBackslashKey(value, 0) ? parseByTokens(json) : value;
}

function mayHaveBackslashKey(value: unknown, depth: number): boolean {
  if (typeof value !== "object" || value === null) return false;
  if (depth === MAX_DEPTH) return true;
  if (Array.isArray(value)) return value.some((item) => mayHaveBackslashKey(item, depth + 1));
  for (const key in value)
    if (key.includes("\\") || mayHaveBackslashKey(value[key as keyof object], depth + 1)) return true;
  return false;
}

/** Builds the arrays and objects of valid JSON itself, and leaves only single values to `JSON.parse`. */
function parseByTokens(json: string): unknown {
  const root: unknown[] = [];
  const open: unknown[][] = [root];
  const token = /["[\]{}]|[^\s"[\]{},:]+/g;
  for (let match = token.exec(json); match; match = token.exec(json)) {
    const [text] = match;
    if (text === "[" || text === "{") {
      open.push([]);
      continue;
    }
    if (text === '"') token.lastIndex = endOfString(json, token.lastIndex);
    let value: unknown;
    if (text === "]") value = open.pop();
    else if (text === "}") value = Object.fromEntries(pairsOf(open.pop() as unknown[]));
    else value = JSON.parse(json.slice(match.index, token.lastIndex));
    open[open.length - 1].push(value);
  }
  return root[0];
}

function* pairsOf(keysAndValues: unknown[]): Generator<[string, unknown]> {
  for (let i = 0; i < keysAndValues.length; i += 2) yield [keysAndValues[i] as string, keysAndValues[i + 1]];
}

/** The index after the closing quote of the string whose text starts at `from`, in valid JSON. */
export function endOfString(json: string, from: number): number {
  let at = from;
  while (json[at] !== '"') at += json[at] === "\\" ? 2 : 1;
  return at + 1;
}
