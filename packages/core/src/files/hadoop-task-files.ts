import type { ByteSource } from "@rdd-ts/input-format/internal";
import type { Task } from "@rdd-ts/scheduler/internal/executor";
import type { FileWriter, TaskFiles } from "./task-files.js";

/** The most that one call moves through the JVM's heap. */
const MAX_CALL_BYTES = 2 ** 20;

/** Files of the cluster's Hadoop file systems, whose bytes the Spark executor reads and writes for the task. */
export function hadoopTaskFiles(task: Task): TaskFiles {
  const on =
    (path: string): Task["callHost"] =>
    (method, args, body) => {
      try {
        return task.callHost(method, args, body);
      } catch (error) {
        throw new Error(`cannot ${method} ${path}: ${(error as Error).message}`);
      }
    };
  return {
    open(path: string): ByteSource {
      const call = on(path);
      const handle = call("open", [path]).value;
      return {
        read(into: Uint8Array, position: number): number {
          const { body } = call("read", [handle, position, Math.min(into.length, MAX_CALL_BYTES)]);
          into.set(body);
          return body.length;
        },
        close: (): void => void call("close", [handle]),
      };
    },
    create(path: string): FileWriter {
      const call = on(path);
      const handle = call("create", [path]).value;
      return {
        write(chunk: Uint8Array | string): void {
          const bytes = typeof chunk === "string" ? Buffer.from(chunk) : chunk;
          for (let i = 0; i < bytes.length; i += MAX_CALL_BYTES)
            call("write", [handle], bytes.subarray(i, i + MAX_CALL_BYTES));
        },
        finish: (): void => void call("close", [handle]),
        // The executor closes what a task leaves open.
        abort: (): void => {},
      };
    },
  };
}
