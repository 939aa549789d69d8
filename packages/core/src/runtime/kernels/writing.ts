import { randomUUID } from "node:crypto";
import {
  type ByteSink,
  CODECS,
  type Compression,
  configure,
  FORMATS,
  type WritableFormatName,
} from "@rdd-ts/input-format/internal";
import type { Task } from "@rdd-ts/scheduler/internal/executor";
import { recordModel } from "../../codec/record-codec.js";
import { UsageError } from "../../errors.js";
import type { Pieces } from "../flow/flow.js";
import type { Scope } from "../kernel.js";
import { type FileArgs, taskFileSystem } from "../task-files.js";

export interface WriteArgs extends FileArgs {
  format: WritableFormatName;
  options: object;
  compression: Compression;
  /** Where attempts write. The driver moves each partition's winning file from there. */
  folder: string;
  /** The directory that the user asked for, for messages. */
  target: string;
}

/** Creates an attempt's file. It counts the bytes that reach it, and explains a full disk. */
function createPart(args: WriteArgs, task: Task, name: string): ByteSink {
  const explained = <T>(action: () => T): T => {
    try {
      return action();
    } catch (error) {
      const { code = "" } = error as NodeJS.ErrnoException;
      if (!["ENOSPC", "EDQUOT", "EFBIG"].includes(code)) throw error;
      throw new UsageError(
        `The disk is full (${code}) while writing ${args.target}. Free some space, or save elsewhere.`,
      );
    }
  };
  const path = `${args.folder}/${name}`;
  const file = explained(() => taskFileSystem(task, args, path).create(path));
  return {
    write(bytes: Uint8Array): void {
      task.metrics.bytesWritten += bytes.length;
      explained(() => file.write(bytes));
    },
    finish: (): void => explained(() => file.finish()),
    abort: (): void => file.abort(),
  };
}

/** Writes the partition to a file of a name of its own, and gives that name. */
export function* write(args: WriteArgs, { input, task, partition }: Scope): Pieces {
  const name = `${partition}-${randomUUID()}`;
  const writer = configure(FORMATS[args.format].writer, args.options, recordModel);
  const file = CODECS[args.compression].encode(createPart(args, task, name));
  const put = (chunk: Uint8Array | string): void =>
    file.write(typeof chunk === "string" ? Buffer.from(chunk) : chunk);
  let finished = false;
  try {
    for (const batch of input.batches()) {
      if (batch instanceof Promise) yield batch;
      else if (batch.length > 0) {
        task.metrics.recordsWritten += batch.length;
        put(writer.encode(batch));
      }
    }
    put(writer.finish());
    file.finish();
    finished = true;
  } finally {
    if (!finished) file.abort();
  }
  // The name goes to the driver as a record, but what this task wrote is its file.
  const { recordsWritten, bytesWritten } = task.metrics;
  yield [name];
  Object.assign(task.metrics, { recordsWritten, bytesWritten });
}
