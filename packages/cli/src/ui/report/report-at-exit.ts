import { accessSync, constants, statSync, writeFileSync } from "node:fs";
import { dirname, resolve } from "node:path";
import { inspect } from "node:util";
import { onExit } from "signal-exit";
import { BadUsage, Failure } from "../errors.js";
import type { History } from "../jobs/history.js";
import { now } from "../jobs/time.js";
import { printable } from "../printable.js";
import { page } from "./page.js";

function checkTarget(file: string): void {
  // `rdd run --report main.ts main.ts` must not cost the program.
  if (!/\.html?$/i.test(file)) throw new BadUsage(`--report needs a name that ends in .html, not ${file}`);
  try {
    const stats = statSync(file, { throwIfNoEntry: false });
    if (stats?.isDirectory()) throw Object.assign(new Error(), { code: "EISDIR" });
    accessSync(stats ? file : dirname(file), constants.W_OK);
  } catch (error) {
    const { code } = error as NodeJS.ErrnoException;
    throw new Failure(
      `cannot write the report ${file} (${code}); name a file in a writable folder that exists`,
    );
  }
}

/** Checks now that `file` can be written, and writes it when the process ends, also by an error or a signal. */
export function reportAtExit(file: string, title: string, histories: ReadonlyMap<unknown, History>): void {
  checkTarget(file);
  const path = resolve(file);
  const start = now();
  let uncaught: string | undefined;
  process.prependListener("uncaughtExceptionMonitor", (error) => {
    uncaught = error instanceof Error ? error.message : inspect(error);
  });
  onExit((code, signal) => {
    const outcome = signal ? "cancelled" : code ? "failed" : "succeeded";
    const error = signal ? `Ended by ${signal}.` : code ? (uncaught ?? `Exit code ${code}.`) : undefined;
    try {
      writeFileSync(
        path,
        page({ title, start, end: now(), outcome, error, histories: [...histories.values()] }),
      );
      process.stderr.write(`Report written to ${printable(file)}\n`);
    } catch (cause) {
      process.stderr.write(`error: cannot write the report: ${printable((cause as Error).message)}\n`);
      process.exitCode ||= 1;
    }
  });
}
