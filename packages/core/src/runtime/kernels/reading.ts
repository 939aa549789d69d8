import {
  type ByteSource,
  configure,
  type FileReader,
  type FileSplit,
  FORMATS,
  type FormatName,
  type InputFormat,
  type ReadOptions,
  splitReader,
} from "@rdd-ts/input-format/internal";
import type { Task } from "@rdd-ts/scheduler/internal/executor";
import { recordModel } from "../../codec/record-codec.js";
import { Flow, type Pieces } from "../flow/flow.js";
import type { Scope } from "../kernel.js";
import { groupLimit } from "../spilling/memory-consumer.js";
import { type FileArgs, taskFileSystem } from "../task-files.js";

export interface FormatArgs {
  /** A built-in format's name, or the user's own format. */
  format: FormatName | InputFormat<unknown>;
  options?: object;
}

export interface ReadArgs extends FormatArgs, FileArgs {
  skipped?: { add(count: number): void };
}

export type FilePartition =
  /** One of Hadoop's splits, with what its format's `align` gave for it. */
  | { readonly split: FileSplit; readonly hint?: unknown }
  /** The splits that a format has put together itself. */
  | { readonly splits: readonly FileSplit[] };

/** A line is held as bytes, then as text of up to twice that, then in the block that it is written to. */
const COPIES_OF_A_RECORD = 4;
/** The longest string is twice this. */
const MAX_RECORD_BYTES = 256 * 2 ** 20;

export function readerOf({ format, options = {} }: FormatArgs): FileReader {
  if (typeof format !== "string") return splitReader(format);
  return configure(FORMATS[format].reader, options, recordModel);
}

/** Counts a split's bytes as they are read, and each once, though readers look at a file's start and past its end. */
class SplitMeter {
  private counted = 0;

  constructor(
    private readonly task: Task,
    private readonly split: FileSplit,
  ) {}

  watch(source: ByteSource): ByteSource {
    const { start, length } = this.split;
    return {
      read: (into: Uint8Array, position: number): number => {
        const count = source.read(into, position);
        // Only a read that goes on from what is counted shows progress.
        if (position <= start + this.counted) this.advance(Math.min(length, position + count - start));
        return count;
      },
      close: (): void => source.close(),
    };
  }

  advance(to: number): void {
    if (to <= this.counted) return;
    this.task.metrics.bytesRead += to - this.counted;
    this.counted = to;
  }
}

function readOptions(args: ReadArgs, task: Task, meter: SplitMeter, hint?: unknown): ReadOptions {
  return {
    hint,
    onSkip: (): void => args.skipped?.add(1),
    open: (path) => meter.watch(taskFileSystem(task, args, path).open(path)),
    maxRecordBytes: Math.floor(Math.min(MAX_RECORD_BYTES, groupLimit(task) / COPIES_OF_A_RECORD)),
  };
}

function* batchesOf(args: ReadArgs, task: Task, splits: readonly FileSplit[], hint?: unknown): Pieces {
  const reader = readerOf(args);
  for (const split of splits) {
    const meter = new SplitMeter(task, split);
    for (const batch of reader.read(split, readOptions(args, task, meter, hint))) {
      task.metrics.recordsRead += batch.length;
      yield batch;
    }
    meter.advance(split.length);
  }
}

export function read(args: ReadArgs, { data, task }: Scope<FilePartition>): Flow {
  if ("split" in data) return new Flow(batchesOf(args, task, [data.split], data.hint), data.split.length);
  // A step, though it does nothing, gathers the records of many small files into batches.
  return new Flow(batchesOf(args, task, data.splits)).through({ code: "NEXT", bindings: {} });
}

export function* survey(args: ReadArgs, { data, task }: Scope<FileSplit>): Pieces {
  yield [readerOf(args).survey?.(data, readOptions(args, task, new SplitMeter(task, data)))];
}
