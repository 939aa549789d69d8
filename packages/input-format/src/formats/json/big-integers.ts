// `JSON.parse` rounds integers past 2^53, and before Node 22 does not show a reviver their digits.

/** The digits of 2^53. */
const LEAST_DIGITS = 16;

const isDigit = (code: number): boolean => code >= 0x30 && code <= 0x39;

/**
 * False if `text`, of any number of lines, surely holds no big integer. It looks at one character in 16, and then
 * around each digit that it meets, so that ordinary files pay almost nothing.
 */
export function mayHoldBigInteger(text: string): boolean {
  for (let probe = LEAST_DIGITS - 1; probe < text.length; probe += LEAST_DIGITS) {
    if (!isDigit(text.charCodeAt(probe))) continue;
    let [start, end] = [probe, probe + 1];
    while (start > 0 && isDigit(text.charCodeAt(start - 1))) start--;
    while (end < text.length && isDigit(text.charCodeAt(end))) end++;
    // Fractions and quoted ids are long too.
    if (end - start >= LEAST_DIGITS && text[start - 1] !== "." && text[start - 1] !== '"') return true;
    probe = end;
  }
  return false;
}

/** The integers past 2^53 in valid JSON, as ranges of its text. */
function* bigIntegersIn(json: string): Generator<[start: number, end: number]> {
  const token = /"|-?\d[\d.eE+-]*/g;
  for (let match = token.exec(json); match; match = token.exec(json)) {
    const [text] = match;
    if (text === '"') token.lastIndex = endOfString(json, token.lastIndex);
    else if (text.length >= LEAST_DIGITS && !/[.eE]/.test(text) && !Number.isSafeInteger(Number(text)))
      yield [match.index, token.lastIndex];
  }
}

function endOfString(json: string, from: number): number {
  let at = from;
  while (json[at] !== '"') at += json[at] === "\\" ? 2 : 1;
  return at + 1;
}

/** The first integer in valid JSON that a number cannot hold. */
export function firstRounded(json: string): string | undefined {
  for (const [start, end] of bigIntegersIn(json)) {
    const digits = json.slice(start, end);
    const value = Number(digits);
    if (!Number.isFinite(value) || BigInt(value) !== BigInt(digits)) return digits;
  }
  return undefined;
}

/** `rounded` is what `JSON.parse` gave for `json`. This gives it with each big integer as `kind`. */
export function withBigIntegers(json: string, rounded: unknown, kind: "bigint" | "string"): unknown {
  let quoted = "";
  let copied = 0;
  for (const [start, end] of bigIntegersIn(json)) {
    quoted += `${json.slice(copied, start)}"${json.slice(start, end)}"`;
    copied = end;
  }
  if (copied === 0) return rounded;
  const exact: unknown = JSON.parse(quoted + json.slice(copied));
  return kind === "string" ? exact : toBigInts(exact, rounded);
}

type Container = Record<string, unknown>;

/** A string of `exact` was an integer where `rounded` has a number, so no text of the user's is taken for one. */
function toBigInts(exact: unknown, rounded: unknown): unknown {
  const root = { value: exact };
  const pending: [Container, Container][] = [[root, { value: rounded }]];
  for (let next = pending.pop(); next; next = pending.pop()) {
    const [target, model] = next;
    for (const key of Object.keys(target)) {
      const value = target[key];
      if (typeof value === "string" && typeof model[key] === "number") target[key] = BigInt(value);
      else if (typeof value === "object" && value !== null)
        pending.push([value as Container, model[key] as Container]);
    }
  }
  return root.value;
}
