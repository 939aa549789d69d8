// Run-time checks that turn what would be a silently wrong result into an error.

import { show } from "../../../../../common/describe.js";
import { ASYNC_ADVICE, UsageError } from "../../errors.js";
import type { Step } from "./loop.js";

/** The refusals of one operator. Generated loops call them only when a check has failed. */
export class Refusals {
  constructor(private readonly operator: string) {}

  promise(promise: Promise<unknown>): never {
    promise.catch(() => {});
    throw new UsageError(`${this.operator}'s function returned a promise. ${ASYNC_ADVICE}`);
  }

  notAPair(record: unknown): never {
    throw new UsageError(
      `${this.operator} needs [key, value] pairs, but got ${show(record)}. Make pairs first, with map or keyBy.`,
    );
  }

  notANumber(record: unknown): never {
    throw new UsageError(
      `${this.operator} needs numbers, but got ${show(record)}. Convert them first, with map.`,
    );
  }

  /** Returns `result` if it is an iterable of records. A string is not: it is nearly always a forgotten array. */
  iterable(result: unknown): Iterable<unknown> {
    if (result instanceof Promise) this.promise(result);
    if (typeof result === "object" && result !== null && Symbol.iterator in result)
      return result as Iterable<unknown>;
    throw new UsageError(
      `${this.operator}'s function must return an array or another iterable of records, but returned ${show(result)}.`,
    );
  }
}

/** Step code that declares `key` and `value`. */
export const SPLIT_PAIR = `
  if (!Array.isArray(record) || record.length !== 2) $refuse.notAPair(record);
  const key = record[0], value = record[1];`;

/** Step code that declares `name` as the result of a user's function, which must not be a promise. */
export function settled(name: string, call: string): string {
  return `const ${name} = ${call}; if (${name} instanceof Promise) $refuse.promise(${name});`;
}

/** A step whose code may use `$refuse`. */
export function checkedStep(operator: string, code: string, bindings: Step["bindings"] = {}): Step {
  return { code, bindings: { refuse: new Refusals(operator), ...bindings } };
}
