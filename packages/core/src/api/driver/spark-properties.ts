import { bytesIn } from "../../../../../common/sizes.js";
import { UsageError } from "../../errors.js";

/** The Spark properties that are in force. One that is not set is undefined, and one with a bad value an error. */
export class SparkProperties {
  constructor(private readonly values: Readonly<Record<string, string | undefined>>) {}

  has(key: string): boolean {
    return this.values[key] !== undefined;
  }

  text(key: string): string | undefined {
    return this.parse(key, "text that is not empty", (text) => text || undefined);
  }

  flag(key: string): boolean | undefined {
    return this.parse(key, "true or false", (text) =>
      /^\s*(true|false)\s*$/i.test(text) ? /true/i.test(text) : undefined,
    );
  }

  count(key: string): number | undefined {
    return this.parse(key, "a whole number of at least 1", (text) =>
      /^\s*\d+\s*$/.test(text) ? within(Number(text), 1) : undefined,
    );
  }

  bytes(key: string, min = 0): number | undefined {
    const expected = `a number of bytes or a size such as "256m", at least ${min}`;
    return this.parse(key, expected, (text) => within(bytesIn(text), min));
  }

  private parse<T>(key: string, expected: string, valueIn: (text: string) => T | undefined): T | undefined {
    const text = this.values[key];
    const value = text === undefined ? undefined : valueIn(text);
    if (text === undefined || value !== undefined) return value;
    throw new UsageError(`${key} must be ${expected}, not ${JSON.stringify(text)}.`);
  }
}

/** Java's largest long, which stands for no limit, is no safe integer. */
function within(value: number | undefined, min: number): number | undefined {
  return value !== undefined && value >= min ? Math.min(value, Number.MAX_SAFE_INTEGER) : undefined;
}
