import {
  type DecodeOptions,
  type FileSplit,
  type InputFormat,
  type ReadOptions,
  readSplit,
  readWholeFile,
  readWholeText,
  surveySplit,
} from "@rdd-ts/input-format/internal";
import type { Task } from "@rdd-ts/scheduler/internal/executor";
import { createFormat, type FormatName } from "../../files/input-formats.js";
import { taskFiles } from "../../files/task-files.js";
import { Batcher } from "../flow/batcher.js";
import { Flow, type Pieces } from "../flow/flow.js";
import type { Scope } from "../scope.js";
import { groupLimit } from "../spilling/memory-consumer.js";

export interface FormatArgs {
  /** A built-in format's name, or the user's own format. */
  format: FormatName | InputFormat<unknown>;
  options?: object;
  skipped?: { add(count: number): void };
}

/** A line is held as bytes, then as text of up to twice that, then in the block that it is written to. */
const COPIES_OF_A_RECORD = 4;
/** The longest string is twice this. */
const MAX_RECORD_BYTES = 256 * 2 ** 20;

function formatOf({ format, options }: FormatArgs): InputFormat<unknown> {
  return typeof format === "string" ? createFormat(format, options) : format;
}

function readOptions(task: Task, path: string): ReadOptions {
  const maxRecordBytes = Math.floor(Math.min(MAX_RECORD_BYTES, groupLimit(task) / COPIES_OF_A_RECORD));
  return { open: taskFiles(task, path).open, maxRecordBytes };
}

type SplitScope = Scope<{ split: FileSplit; hint?: unknown }>;

function* batchesOf(args: FormatArgs, { data: { split, hint }, task }: SplitScope): Pieces {
  const options = { hint, onSkip: (): void => args.skipped?.add(1), ...readOptions(task, split.path) };
  for (const batch of readSplit(formatOf(args), split, options)) {
    task.metrics.recordsRead += batch.length;
    yield batch;
  }
  task.metrics.bytesRead += split.length;
}

export function read(args: FormatArgs, scope: SplitScope): Flow {
  return new Flow(batchesOf(args, scope), scope.data.split.length);
}

export function* survey(args: FormatArgs, { data, task }: Scope<FileSplit>): Pieces {
  yield [surveySplit(formatOf(args), data, readOptions(task, data.path))];
}

/** Gives `[path, text]`, or `[path, bytes]` without `decoding`. */
export function* readWhole(
  { decoding }: { decoding?: DecodeOptions },
  { data, task }: Scope<readonly { path: string; length: number }[]>,
): Pieces {
  const out = new Batcher();
  for (const { path, length } of data) {
    const { open } = taskFiles(task, path);
    task.metrics.recordsRead++;
    task.metrics.bytesRead += length;
    if (out.add([path, decoding ? readWholeText(path, decoding, open) : readWholeFile(path, open)]))
      yield out.take();
  }
  yield* out.rest();
}
