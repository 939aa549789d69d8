import { readingsOf } from "@rdd-ts/scheduler/internal";
import shellQuote from "shell-quote";
import { show } from "../../../../../common/describe.js";
import { UsageError } from "../../errors.js";
import { kernel } from "../../rdd/compute.js";
import { MapPartitionsRDD } from "../../rdd/map-partitions-rdd.js";
import { originOf } from "../../rdd/operators.js";
import { checkArgument, checkCount, checkFlag, checkOptions } from "../arguments.js";
import { gather } from "../driver/jobs.js";
import type { LazyRDD } from "../lineage/lazy-rdd.js";
import { resolve } from "../lineage/resolve.js";
import { warnOfRepeatedCalls } from "../repeated-calls.js";
import { shipAsync, shipPerRecord, type UserFunction } from "../user-functions.js";
import { derive, transform } from "./derive.js";

export interface PipeOptions {
  /** Added to the executor's environment. */
  readonly env?: Readonly<Record<string, string>>;
  /** @defaultValue the executor's working directory */
  readonly cwd?: string;
}

const KEEPS_KEYS = {
  map: false,
  flatMap: false,
  keyBy: false,
  filter: true,
  mapValues: true,
  flatMapValues: true,
};

export function perRecord(parent: LazyRDD, operator: keyof typeof KEEPS_KEYS, f: UserFunction): LazyRDD {
  const origin = originOf(operator);
  return transform(
    origin,
    parent,
    kernel(origin, operator, { f: shipPerRecord(origin, f) }),
    KEEPS_KEYS[operator],
  );
}

export function reshape(parent: LazyRDD, operator: "keys" | "values" | "glom"): LazyRDD {
  const origin = originOf(operator);
  return transform(origin, parent, kernel(origin, operator, {}));
}

export function batch(parent: LazyRDD, size: number): LazyRDD {
  const origin = originOf("batch");
  checkCount("batch", "size", size, 1);
  return transform(origin, parent, kernel(origin, "batch", { size }));
}

export function mapPartitions(
  parent: LazyRDD,
  withIndex: boolean,
  f: UserFunction,
  preservesPartitioning?: boolean,
): LazyRDD {
  const origin = originOf(withIndex ? "mapPartitionsWithIndex" : "mapPartitions");
  checkFlag(origin.operator, "preservesPartitioning", preservesPartitioning);
  const each = kernel(origin, "mapPartitions", {
    f: shipAsync(origin, f),
    readings: readingsOf(f).slice(withIndex ? 1 : 0),
    withIndex,
  });
  return transform(origin, parent, each, preservesPartitioning);
}

/** Splits at spaces and honours quotes. Nothing is expanded, and `|` or `>` is refused rather than passed as a word. */
function wordsOf(command: string): string[] {
  const isWindows = process.platform === "win32";
  // There a backslash separates names. No command can hold the character that escapes in its place.
  const options = isWindows ? { escape: "\0" } : {};
  const shell = isWindows ? '"cmd", "/c"' : '"sh", "-c"';
  return shellQuote
    .parse(command, (name) => `$${name}`, options)
    .map((word) => {
      if (typeof word === "string") return word;
      if ("pattern" in word) return word.pattern;
      throw new UsageError(
        `pipe runs ${show(command)} without a shell. To use one, pass [${shell}, command].`,
      );
    });
}

/** Quoted text, or a backslash outside it with the character that follows. */
const QUOTED_OR_ESCAPED = /'[^']*'|"(?:\\.|[^"\\])*"|\\(.)/gs;
const WORTH_ESCAPING = /[\s'"\\$|&;()<>#*?]/;

/** Spark keeps every backslash. One that escapes nothing here, as in `tr , \n`, was surely meant for the program. */
function warnOfLostBackslash({ driver }: LazyRDD, command: string): void {
  if (process.platform === "win32") return;
  const lost = [...command.matchAll(QUOTED_OR_ESCAPED)].find(
    ([, next]) => next && !WORTH_ESCAPING.test(next),
  );
  if (!lost) return;
  driver.warnings.warn(
    `lostBackslash/${command}`,
    `pipe drops the backslash of ${lost[0]} in its command, as a shell does and Spark does not. ` +
      "To keep it, put that word in single quotes, or pass the words as an array.",
  );
}

export function pipe(parent: LazyRDD, given: string | readonly string[], options: PipeOptions = {}): LazyRDD {
  const origin = originOf("pipe");
  checkOptions("pipe", options, ["env", "cwd"]);
  const command = typeof given === "string" ? wordsOf(given) : given;
  const isCommand =
    Array.isArray(command) && command.length > 0 && command.every((word) => typeof word === "string");
  checkArgument(isCommand, "pipe", "command", "a program and its arguments", given);
  if (typeof given === "string") warnOfLostBackslash(parent, given);
  const args = { command: [...command], env: { ...options.env }, cwd: options.cwd };
  return transform(origin, parent, kernel(origin, "pipe", args));
}

export function zipWithUniqueId(parent: LazyRDD): LazyRDD {
  const origin = originOf("zipWithUniqueId");
  return derive(
    origin,
    [parent],
    () => new MapPartitionsRDD(parent, kernel(origin, "zipWithUniqueId", { stride: parent.numPartitions })),
  );
}

/** Counts every partition but the last, to know where each one's indices start. */
export function zipWithIndex(parent: LazyRDD): LazyRDD {
  const origin = originOf("zipWithIndex");
  return derive(origin, [parent], async (run) => {
    // A checkpoint that is due comes first, so that the records counted are those that are then numbered.
    await resolve(run, parent);
    const counted = Array.from(
      { length: Math.max(0, parent.numPartitions - 1) },
      (_, partition) => partition,
    );
    if (counted.length > 0) await warnOfRepeatedCalls({ ...run, origin }, parent);
    const counting = new MapPartitionsRDD(parent, kernel(origin, "count", {}));
    const starts = [0];
    for (const count of counted.length > 0
      ? await gather<number>({ ...run, origin }, counting, counted)
      : []) {
      starts.push(starts[starts.length - 1] + count);
    }
    const indicesOf = (partition: number): object => ({
      start: starts[partition],
      end: starts[partition + 1],
    });
    return new MapPartitionsRDD(parent, kernel(origin, "zipWithIndex", {}), { partition: indicesOf });
  });
}
