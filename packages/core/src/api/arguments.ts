// Checks of what the user passes in. Each failure is one line that names the operator, the argument and the value.

import { show } from "../../../../common/describe.js";
import { UsageError } from "../errors.js";

/** Far above what one driver can usefully schedule. */
export const MAX_PARTITIONS = 1_000_000;

export function checkArgument(
  holds: boolean,
  operator: string,
  name: string,
  expected: string,
  value: unknown,
): void {
  if (!holds) throw new UsageError(`${operator}: ${name} must be ${expected}, but got ${show(value)}.`);
}

export function checkCount(operator: string, name: string, value: number, min = 0): void {
  checkArgument(
    Number.isSafeInteger(value) && value >= min,
    operator,
    name,
    `a whole number, ${min} or more`,
    value,
  );
}

/** `undefined` passes: it asks for the default. */
export function checkPartitionCount(
  operator: string,
  value: number | undefined,
  name = "numPartitions",
): void {
  if (value === undefined) return;
  const isValid = Number.isInteger(value) && value >= 1 && value <= MAX_PARTITIONS;
  checkArgument(isValid, operator, name, `a whole number from 1 to ${MAX_PARTITIONS}`, value);
}

/** `undefined` passes: it asks for the default. */
export function checkChoice(
  operator: string,
  name: string,
  value: unknown,
  choices: readonly unknown[],
): void {
  checkArgument(
    value === undefined || choices.includes(value),
    operator,
    name,
    choices.map(show).join(" or "),
    value,
  );
}

export function checkFlag(operator: string, name: string, value: boolean | undefined): void {
  checkChoice(operator, name, value, [true, false]);
}

/** A misspelt option would otherwise be ignored in silence. */
export function checkOptions(operator: string, options: object, known: readonly string[]): void {
  const isObject = typeof options === "object" && options !== null && !(options instanceof AbortSignal);
  checkArgument(isObject, operator, "options", `an object such as { ${known[0]} }`, options);
  const unknown = Object.keys(options).find((name) => !known.includes(name));
  if (unknown === undefined) return;
  throw new UsageError(`${operator} has no option ${show(unknown)}. Its options are ${known.join(", ")}.`);
}
