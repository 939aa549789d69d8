import { onExit } from "signal-exit";
import type { Fault } from "../../../../../common/watching.js";
import { faultOf, LastRejection } from "./driver-faults.js";
import type { History, Span } from "./history.js";
import { now } from "./time.js";

/** A program that handles uncaught errors may have any number. */
const MAX_FAULTS = 100;

/** One run of a program. Its `error` says how it ended, if not well. */
export interface Run extends Span {
  readonly title: string;
  /** By context. */
  readonly histories: ReadonlyMap<unknown, History>;
  /** The errors that the driver's own code has left uncaught. */
  readonly faults: Fault[];
  /** If it failed without one of those, the last that it caught. */
  caught?: Fault;
}

export interface FollowedRun {
  readonly run: Run;
  /** Call it when a context stops, which a handler of errors often has it do before the program exits. */
  readonly noteStop: () => void;
  /** They are called as the process exits, also by an error or a signal, once `run` has its outcome. */
  readonly atEnd: (() => void)[];
}

/** Follows this process from now until it ends. */
export function followRun(title: string, histories: Run["histories"]): FollowedRun {
  const run: Run = { title, histories, faults: [], start: now() };
  const atEnd: (() => void)[] = [];
  const rejection = new LastRejection();
  process.prependListener("uncaughtExceptionMonitor", (error) => {
    if (run.faults.length < MAX_FAULTS) run.faults.push(faultOf(error));
  });
  onExit((code, signal) => {
    run.end = now();
    run.outcome = signal ? "cancelled" : code ? "failed" : "succeeded";
    run.error = signal ? `Ended by ${signal}.` : code ? `Exit code ${code}.` : undefined;
    if (code && run.faults.length === 0) run.caught = rejection.look();
    for (const listener of atEnd) listener();
  });
  return { run, atEnd, noteStop: () => void rejection.look() };
}
