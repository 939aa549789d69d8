import shellQuote from "shell-quote";
import { show } from "../../../../../common/describe.js";
import { UsageError } from "../../errors.js";
import { call, originOf, shipAsync, shipPerRecord, type UserFunction } from "../../rdd/compute.js";
import { checkArgument, checkCount, checkFlag, checkOptions } from "../arguments.js";
import { gather } from "../driver/jobs.js";
import { type Lineage, narrow, partitionsOf } from "../lineage/lazy-rdd.js";
import { resolve } from "../lineage/resolve.js";
import { derive, transform } from "./derive.js";

export interface MapAsyncOptions {
  /** The most calls that one task has in flight. @defaultValue 16 */
  readonly concurrency?: number;
}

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

export function perRecord(parent: Lineage, operator: keyof typeof KEEPS_KEYS, f: UserFunction): Lineage {
  const origin = originOf(operator);
  return transform(
    origin,
    parent,
    call(origin, operator, { f: shipPerRecord(origin, f) }),
    KEEPS_KEYS[operator],
  );
}

export function reshape(parent: Lineage, operator: "keys" | "values" | "glom"): Lineage {
  const origin = originOf(operator);
  return transform(origin, parent, call(origin, operator, {}));
}

export function mapAsync(parent: Lineage, f: UserFunction, options: MapAsyncOptions = {}): Lineage {
  const origin = originOf("mapAsync");
  checkOptions("mapAsync", options, ["concurrency"]);
  const { concurrency = 16 } = options;
  checkCount("mapAsync", "concurrency", concurrency, 1);
  return transform(origin, parent, call(origin, "mapAsync", { f: shipAsync(origin, f), concurrency }));
}

export function mapPartitions(
  parent: Lineage,
  withIndex: boolean,
  f: UserFunction,
  preservesPartitioning?: boolean,
): Lineage {
  const origin = originOf(withIndex ? "mapPartitionsWithIndex" : "mapPartitions");
  checkFlag(origin.operator, "preservesPartitioning", preservesPartitioning);
  const each = call(origin, "mapPartitions", { f: shipAsync(origin, f), withIndex });
  return transform(origin, parent, each, preservesPartitioning);
}

/** Splits at spaces and honours quotes. Nothing is expanded, and `|` or `>` is refused rather than passed as a word. */
function wordsOf(command: string): string[] {
  return shellQuote
    .parse(command, (name) => `$${name}`)
    .map((word) => {
      if (typeof word === "string") return word;
      if ("pattern" in word) return word.pattern;
      throw new UsageError(
        `pipe runs ${show(command)} without a shell. To use one, pass ["sh", "-c", command].`,
      );
    });
}

export function pipe(parent: Lineage, given: string | readonly string[], options: PipeOptions = {}): Lineage {
  const origin = originOf("pipe");
  checkOptions("pipe", options, ["env", "cwd"]);
  const command = typeof given === "string" ? wordsOf(given) : given;
  const isCommand =
    Array.isArray(command) && command.length > 0 && command.every((word) => typeof word === "string");
  checkArgument(isCommand, "pipe", "command", "a program and its arguments", given);
  const args = { command: [...command], env: { ...options.env }, cwd: options.cwd };
  return transform(origin, parent, call(origin, "pipe", args));
}

export function zipWithUniqueId(parent: Lineage): Lineage {
  const origin = originOf("zipWithUniqueId");
  return derive(origin, [parent], () =>
    narrow(parent, call(origin, "zipWithUniqueId", { stride: partitionsOf(parent) })),
  );
}

/** Counts every partition but the last, to know where each one's indices start. */
export function zipWithIndex(parent: Lineage): Lineage {
  const origin = originOf("zipWithIndex");
  return derive(origin, [parent], async (run) => {
    // A checkpoint that is due comes first, so that the records counted are those that are then numbered.
    await resolve(run, parent);
    const counted = Array.from(
      { length: Math.max(0, partitionsOf(parent) - 1) },
      (_, partition) => partition,
    );
    const counting = narrow(parent, call(origin, "count", {}));
    const starts = [0];
    for (const count of counted.length > 0
      ? await gather<number>({ ...run, origin }, counting, counted)
      : []) {
      starts.push(starts[starts.length - 1] + count);
    }
    const data = (partition: number): object => ({ start: starts[partition], end: starts[partition + 1] });
    return narrow(parent, call(origin, "zipWithIndex", {}), { data });
  });
}
