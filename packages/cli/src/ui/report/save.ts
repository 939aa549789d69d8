import { accessSync, constants, statSync, writeFileSync } from "node:fs";
import { dirname, resolve } from "node:path";
import { BadUsage, Failure } from "../errors.js";
import type { Run } from "../jobs/run.js";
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

/** Checks now that `file` can be written. Gives the function that writes it. */
export function reportSaver(file: string, run: Run): () => void {
  checkTarget(file);
  const path = resolve(file);
  return () => {
    try {
      writeFileSync(path, page(run));
      process.stderr.write(`Report written to ${printable(file)}\n`);
    } catch (cause) {
      process.stderr.write(`error: cannot write the report: ${printable((cause as Error).message)}\n`);
      process.exitCode ||= 1;
    }
  };
}
