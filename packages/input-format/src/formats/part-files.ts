import { basename } from "node:path";

/** Whether a file is named as our jobs and Spark's name their output, so that no person or spreadsheet wrote it. */
export function isPartFile(path: string): boolean {
  return /^part-\d+/.test(basename(path));
}
