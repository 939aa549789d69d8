import { randomUUID } from "node:crypto";
import { gzipSync } from "node:zlib";
import { UsageError } from "../../errors.js";
import { createEncoder, type OutputFormatName } from "../../files/output-formats.js";
import { type FileWriter, taskFiles } from "../../files/task-files.js";
import type { Pieces } from "../flow/flow.js";
import type { Scope } from "../scope.js";

export interface WriteArgs {
  format: OutputFormatName;
  options?: object;
  gzip: boolean;
  /** Where attempts write. The driver moves each partition's winning file from there. */
  folder: string;
  /** The directory that the user asked for, for messages. */
  target: string;
}

const GZIP_MEMBER_BYTES = 2 ** 20;

/** Node compresses synchronously only in one go, so this writes a gzip member per megabyte; readers join members. */
function gzipped(file: FileWriter): FileWriter {
  let chunks: Uint8Array[] = [];
  let bytes = 0;
  const flush = (): void => {
    file.write(gzipSync(Buffer.concat(chunks)));
    chunks = [];
    bytes = 0;
  };
  return {
    write(chunk: Uint8Array | string): void {
      if (bytes >= GZIP_MEMBER_BYTES) flush();
      const data = typeof chunk === "string" ? Buffer.from(chunk) : chunk;
      chunks.push(data);
      bytes += data.length;
    },
    finish(): void {
      flush();
      file.finish();
    },
    abort: (): void => file.abort(),
  };
}

/** Writes the partition to a file of a name of its own, and gives that name. */
export function* write(
  { format, options, gzip, folder, target }: WriteArgs,
  { input, task, partition }: Scope,
): Pieces {
  const name = `${partition}-${randomUUID()}`;
  const onTarget = <T>(action: () => T): T => {
    try {
      return action();
    } catch (error) {
      const { code = "" } = error as NodeJS.ErrnoException;
      if (!["ENOSPC", "EDQUOT", "EFBIG"].includes(code)) throw error;
      throw new UsageError(
        `The disk is full (${code}) while writing ${target}. Free some space, or save elsewhere.`,
      );
    }
  };
  const encoder = createEncoder(format, options);
  const plain = onTarget(() => taskFiles(task, folder).create(`${folder}/${name}`));
  const file = gzip ? gzipped(plain) : plain;
  const put = (chunk: Uint8Array | string): void => {
    task.metrics.bytesWritten += chunk.length;
    onTarget(() => file.write(chunk));
  };
  let finished = false;
  try {
    for (const batch of input.batches()) {
      if (batch instanceof Promise) yield batch;
      else if (batch.length > 0) {
        task.metrics.recordsWritten += batch.length;
        put(encoder.encode(batch));
      }
    }
    put(encoder.finish());
    onTarget(() => file.finish());
    finished = true;
  } finally {
    if (!finished) file.abort();
  }
  // The name is counted as this task's one output record; the records written are those in the file.
  task.metrics.recordsWritten--;
  yield [name];
}
