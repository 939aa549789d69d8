/**
 * Windows refuses to rename or remove a file that a program has open, and any folder above it. A virus scanner or an
 * indexer opens each new file for a moment, and a killed process lets go a little later. The same errors reach other
 * systems through a share or WSL, so the waiting is done everywhere.
 */
import { setTimeout } from "node:timers/promises";

/** About three seconds in all. */
const PAUSES_MS = [10, 20, 40, 80, 150, 300, 400, 500, 500, 500, 500];

/** A folder is "not empty" while a removed file in it is still open. Lasting faults have these codes too. */
export function mayBeHeld(error: unknown): boolean {
  return /^(EPERM|EBUSY|EACCES|ENOTEMPTY)$/.test((error as NodeJS.ErrnoException).code ?? "");
}

/** Repeats a rename or removal for a short time, while its file may be held. */
export async function retryWhileHeld<T>(action: () => T): Promise<T> {
  for (const pause of PAUSES_MS) {
    try {
      return action();
    } catch (error) {
      if (!mayBeHeld(error)) throw error;
    }
    await setTimeout(pause);
  }
  return action();
}

/** For clean-up that must also work as the process exits. */
export function retryWhileHeldSync<T>(action: () => T): T {
  for (const pause of PAUSES_MS) {
    try {
      return action();
    } catch (error) {
      if (!mayBeHeld(error)) throw error;
    }
    Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, pause);
  }
  return action();
}

/** Runs clean-up that a later one will repeat, so that a held file need not fail a job. */
export function unlessHeld(cleanUp: () => void): void {
  try {
    cleanUp();
  } catch (error) {
    if (!mayBeHeld(error)) throw error;
  }
}
