import { createHash } from "node:crypto";
import type { Channel } from "./protocol/channel.js";
import type { MapStatus } from "./protocol/messages.js";
import { BlockFile } from "./storage/block-file.js";

/** Takes the blocks of one computation. */
export interface Output {
  emit(block: Uint8Array, reducePartition: number): void;
  /** Called if the computation succeeded. */
  commit(): MapStatus | undefined;
  /** Always called last. */
  close(): void;
}

export function hostOutput(channel: Channel): Output {
  return {
    emit: (block: Uint8Array, partition: number): void => channel.post({ type: "block", partition }, block),
    commit: (): undefined => undefined,
    close: (): void => {},
  };
}

/** One file per map task, with the blocks in the order they came. The driver keeps the index. */
export function shuffleOutput(path: string): Output {
  const file = new BlockFile(path);
  const blocks: { partition: number; offset: number; length: number; checksum: number }[] = [];
  return {
    emit(block: Uint8Array, partition: number): void {
      const { offset, length, checksum } = file.append(block);
      blocks.push({ partition, offset, length, checksum });
    },
    commit(): MapStatus {
      file.flush();
      blocks.sort((a, b) => a.partition - b.partition);
      const index: number[] = [];
      const content: number[] = [];
      for (const { partition, offset, length, checksum } of blocks) {
        index.push(partition, offset, length);
        content.push(partition, length, checksum);
      }
      return { index, digest: createHash("sha256").update(Uint32Array.from(content)).digest("base64") };
    },
    close: (): void => file.close(),
  };
}
