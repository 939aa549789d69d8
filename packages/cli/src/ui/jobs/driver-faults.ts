// The errors of the program's own code, outside tasks.

import { dirname, sep } from "node:path";
import { fileURLToPath } from "node:url";
import { inspect, types } from "node:util";
import { promiseHooks } from "node:v8";
import { classNameOf } from "../../../../../common/errors.js";
import type { Fault } from "../../../../../common/watching.js";
import { isMistakeName } from "../errors.js";

/** Each keeps its value alive, so they are few. */
const RECENT_PROMISES = 16;
const FRAME = /^\s+at (?:async )?(?:.*? \()?(.+?):(\d+):\d+\)?(?: \{)?$/gm;
/** The folder of our packages, in a checkout as in node_modules. */
const OUR_PACKAGES = dirname(dirname(dirname(fileURLToPath(import.meta.url)))) + sep;
const OUR_BUILDS = /^(cli|core|input-format|partitioners|scheduler)[\\/]dist[\\/]/;

function isUsers(file: string): boolean {
  if (file.startsWith(OUR_PACKAGES) && OUR_BUILDS.test(file.slice(OUR_PACKAGES.length))) return false;
  return !/^node:|^eval at |node_modules/.test(file);
}

function locationIn(stack: string): string | undefined {
  for (const [, place, line] of stack.matchAll(FRAME)) {
    const file = place.startsWith("file:") && URL.canParse(place) ? fileURLToPath(place) : place;
    if (isUsers(file)) return `${file}:${line}`;
  }
  return undefined;
}

export function faultOf(thrown: unknown): Fault {
  if (!types.isNativeError(thrown) && !(thrown instanceof Error))
    return { name: "Error", message: `The program threw ${inspect(thrown)}` };
  const [name, message, stack] = [classNameOf(thrown) ?? thrown.name, thrown.message, thrown.stack].map(
    String,
  );
  return { name, message, location: locationIn(stack), isOurs: isMistakeName(name) };
}

/** Node tells how a promise has settled, at once, only in the text of `inspect`. */
function rejectionOf(promise: Promise<unknown>): Fault | undefined {
  const options = { depth: 1, customInspect: false, compact: false, maxArrayLength: 0, maxStringLength: 200 };
  const shown = /^Promise \{\n {2}<rejected> (.*)/s
    .exec(inspect(promise, options))?.[1]
    .replaceAll("\n  ", "\n");
  if (shown === undefined) return undefined;
  const heading = shown.split(/\n\s+at |,\n(?:\[?Symbol\()|\n\}$/, 1)[0];
  const [, name = "Error", message = `The program threw ${heading}`] =
    /^\[?(\w+)(?: \[\w+\])?: (.*)/s.exec(heading) ?? [];
  return { name, message, location: locationIn(shown), isOurs: isMistakeName(name) };
}

/** Finds the error that a program caught just before it exited, as in `main().catch(() => process.exit(1))`. */
export class LastRejection {
  private readonly recent: Promise<unknown>[] = [];
  private next = 0;
  private last: Fault | undefined;

  constructor() {
    let exitCode = process.exitCode;
    promiseHooks.onSettled((promise) => {
      // A handler that only sets the code leaves Node to run on, and other promises to settle.
      if (process.exitCode !== exitCode) this.look();
      exitCode = process.exitCode;
      this.recent[this.next] = promise;
      this.next = (this.next + 1) % RECENT_PROMISES;
    });
  }

  /** The latest rejection that this or an earlier look has found, other than those that libraries keep to themselves. */
  look(): Fault | undefined {
    const inOrder = [...this.recent.slice(this.next), ...this.recent.slice(0, this.next)];
    for (const promise of inOrder.reverse()) {
      const fault = rejectionOf(promise);
      if (!fault || !(fault.location || fault.isOurs || fault.message.startsWith("The program threw")))
        continue;
      this.last = fault;
      break;
    }
    return this.last;
  }
}
