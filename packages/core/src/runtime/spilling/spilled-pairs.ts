import type { Extent, SpillFile } from "@rdd-ts/scheduler/internal/executor";
import { codec } from "../../codec/record-codec.js";
import type { Pairs } from "../flow/flow.js";

export interface SizedPairs extends Pairs {
  readonly bytes: number;
}

/** Blocks of pairs in a spill file, which other such lists may share. Sizes are those of the pairs in memory. */
export class SpilledPairs {
  bytes = 0;
  largestBlock = 0;
  private readonly blocks: (Extent & { readonly bytes: number })[] = [];

  constructor(private readonly file: SpillFile) {}

  append(block: Uint8Array, bytes: number): void {
    const { offset, length } = this.file.append(block);
    this.blocks.push({ offset, length, bytes });
    this.bytes += bytes;
    this.largestBlock = Math.max(this.largestBlock, bytes);
  }

  *read(): Generator<SizedPairs, void> {
    for (const block of this.blocks) {
      const { keys, values } = codec.decodePairs(this.file.read(block));
      yield { keys, values, bytes: block.bytes };
    }
  }
}
