import { permanent } from "../../../../common/errors.js";

/** An error in the data itself, which another attempt at the task would only meet again. */
export function refusal(message: string): TypeError {
  return permanent(new TypeError(message));
}
