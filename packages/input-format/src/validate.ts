import { inspect } from "node:util";

/** The error for an option that has the wrong value. */
export function badOption(name: string, expected: string, value: unknown): RangeError {
  return new RangeError(`${name} must be ${expected}, not ${inspect(value, { breakLength: Infinity })}`);
}

export function checkInteger(name: string, value: number | undefined, least: number): void {
  if (value !== undefined && !(Number.isInteger(value) && value >= least)) {
    throw badOption(name, `a whole number of at least ${least}`, value);
  }
}

export function checkChoice(name: string, value: unknown, choices: readonly unknown[]): void {
  if (value !== undefined && !choices.includes(value)) {
    throw badOption(name, choices.map((choice) => JSON.stringify(choice)).join(" or "), value);
  }
}
