import { closeSync, openSync, readSync } from "node:fs";
import { fileError } from "../errors.js";
import { toLocalPath } from "./local-file-system.js";

/** An open file, read synchronously at any position. */
export interface ByteSource {
  /** Reads some bytes and gives their number, which is 0 only at the end of the file. */
  read(into: Uint8Array, position: number): number;
  close(): void;
}

/** Opens a local path or `file:` URL. */
export function openLocalFile(path: string): ByteSource {
  function explained<T>(call: () => T): T {
    try {
      return call();
    } catch (error) {
      throw fileError(path, error);
    }
  }
  const fd = explained(() => openSync(toLocalPath(path), "r"));
  return {
    read: (into: Uint8Array, position: number): number =>
      explained(() => readSync(fd, into, 0, into.length, position)),
    close: (): void => closeSync(fd),
  };
}
