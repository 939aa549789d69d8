// Why a save may not replace its directory, on any file system.
import { UsageError } from "../errors.js";

export function alreadyExists(directory: string): UsageError {
  return new UsageError(`${directory} already exists. Pass { overwrite: true } to replace it.`);
}

export function holdsInput(directory: string, input: string): UsageError {
  return new UsageError(
    `Cannot overwrite ${directory}: the job reads ${input} from it. Save to another directory.`,
  );
}

export function lostRace(directory: string): UsageError {
  return new UsageError(
    `Cannot overwrite ${directory}: another save or program changed it while this save ran, and that change stands. ` +
      "Save again, or give each save a directory of its own.",
  );
}
