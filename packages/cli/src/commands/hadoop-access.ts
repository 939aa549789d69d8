import type { SparkContext } from "@rdd-ts/core";
import {
  type ByteSource,
  fileSystemOf,
  hadoopOnDriver,
  refuseKeysIn,
  withoutPassword,
} from "@rdd-ts/input-format/internal";
import { CALL_HADOOP, type CallHadoop } from "../../../../common/hadoop-calls.js";
import { Failure } from "../ui/errors.js";
import { byteSize } from "../ui/format.js";
import { directAccess, firstHadoopPath, type InputAccess } from "./input-access.js";

/** Far more than a sound Parquet footer, and little enough for one message from the JVM. */
const MAX_FETCH_BYTES = 64 * 2 ** 20;

interface Range {
  readonly position: number;
  readonly length: number;
}

/** Reaches files as the jobs of a context do: through Hadoop, if it runs on Spark. */
export function accessThrough(sc: SparkContext): InputAccess {
  const callHadoop = (sc as { [CALL_HADOOP]?: CallHadoop })[CALL_HADOOP];
  if (!callHadoop) return directAccess;
  const isHadoops = (path: string): boolean => /^s3a:/i.test(path) || firstHadoopPath([path]) !== undefined;
  const fetch = async (path: string, { position, length }: Range): Promise<Buffer> => {
    if (length > MAX_FETCH_BYTES) throw new Error(`its footer claims ${byteSize(length)}`);
    return Buffer.from((await callHadoop("readRange", [path, position, length])) as string, "base64");
  };
  return {
    async fileSystem(path) {
      if (!isHadoops(path)) return directAccess.fileSystem(path);
      refuseKeysIn(path);
      await sc.applicationId.catch((error: Error) => {
        throw new Failure(
          `${withoutPassword(path)} is reached through Spark's Hadoop client. ${error.message}`,
        );
      });
      return fileSystemOf(path, { hadoop: await hadoopOnDriver(callHadoop, path) });
    },
    peek(file, look) {
      if (!isHadoops(file.path)) return directAccess.peek(file, look);
      return peekAtFetched(file.length, look, (range) =>
        fetch(file.path, range).catch((error: Error) => {
          throw new Failure(`cannot read ${file.path}: ${error.message}`);
        }),
      );
    },
  };
}

/** Readers block, and the JVM answers later. So a read of bytes not yet fetched fails, and `look` runs again with them. */
async function peekAtFetched<T>(
  fileLength: number,
  look: (source: ByteSource) => T,
  fetch: (range: Range) => Promise<Buffer>,
): Promise<T> {
  const fetched = new Map<number, Buffer>();
  for (;;) {
    let missing: Range | undefined;
    const read = (into: Uint8Array, position: number): number => {
      const length = Math.min(into.length, fileLength - position);
      if (length <= 0) return 0;
      const bytes = fetched.get(position);
      if (bytes) return bytes.copy(into);
      missing = { position, length };
      throw new Error("not fetched yet");
    };
    try {
      return look({ read, close() {} });
    } catch (error) {
      if (!missing) throw error;
      fetched.set(missing.position, await fetch(missing));
    }
  }
}
