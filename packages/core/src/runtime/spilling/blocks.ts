import type { Extent, SpillFile } from "@rdd-ts/scheduler/internal/executor";
import { codec } from "../../codec/record-codec.js";
import type { Pairs } from "../flow/flow.js";

const MAX_BLOCK_BYTES = 2 ** 20;

/** Encodes records, or pairs if `values` is given, in blocks of at most 1 MiB unless one record is larger. */
export function encodeBlocks(
  emit: (block: Uint8Array) => void,
  records: readonly unknown[],
  values?: readonly unknown[],
): void {
  if (records.length === 0) return;
  const block = values ? codec.encodePairs(records, values) : codec.encode(records);
  if (block.length <= MAX_BLOCK_BYTES || records.length === 1) {
    emit(block);
    return;
  }
  const size = Math.ceil(records.length / (1 + Math.ceil(block.length / MAX_BLOCK_BYTES)));
  for (let i = 0; i < records.length; i += size) {
    encodeBlocks(emit, records.slice(i, i + size), values?.slice(i, i + size));
  }
}

export function* readPairs(file: SpillFile, extents: readonly Extent[]): Generator<Pairs, void> {
  for (const extent of extents) yield codec.decodePairs(file.read(extent));
}
