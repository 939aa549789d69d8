import { MessageChannel } from "node:worker_threads";

const { port1: nowhere } = new MessageChannel();
nowhere.close();

/** Frees whole buffers now. The collector would let some 64 MB of them pile up first. */
export function release(chunks: readonly Uint8Array[]): void {
  if (chunks.length > 0) nowhere.postMessage(undefined, buffersOf(chunks));
}

export function buffersOf(chunks: readonly Uint8Array[]): ArrayBuffer[] {
  return chunks.map(({ buffer }) => buffer as ArrayBuffer);
}
