import { HashPartitioner } from "@rdd-ts/partitioners";
import { copyValue } from "../../codec/index.js";
import { codec } from "../../codec/record-codec.js";
import { withoutPlace } from "../blame.js";
import { checkedStep, SPLIT_PAIR } from "../flow/checks.js";
import type { Step } from "../flow/loop.js";
import { EVERYTHING } from "../logic/reads.js";
import type { BroadcastTable } from "./broadcast-table.js";
import type { JoinCursor } from "./join-order.js";
import { type JoinKind, keepsUnmatched, type Side } from "./sides.js";

export interface ProbeSpec {
  /** Tells its compiled code from that of other joins. */
  readonly resource: number;
  readonly operator: string;
  readonly kind: JoinKind;
  readonly small: Side;
  readonly numPartitions: number;
}

/** What a shuffle would make of a value: a copy, or the codec's refusal. */
function asShuffled(value: unknown): unknown {
  try {
    if (typeof value !== "function" && typeof value !== "symbol") return copyValue(value);
  } catch {
    // The codec words it below.
  }
  return codec.decodePairs(codec.encodePairs([0], [value])).values[0];
}

/** Numbers and strings are always valid, and need no copy. */
const RECEIVE = `${SPLIT_PAIR}
  let ownKey = key, ownValue = value;
  if (typeof key !== "number" && typeof key !== "string") { $partitioner.getPartition(key); ownKey = $copy(key); }
  if (typeof value !== "number" && typeof value !== "string") ownValue = $asShuffled(value);
  let row = $table.find(ownKey);`;

/** A record that has been through a shuffle has no place in a file. */
const PASS_ON = `$cursor.partition = partition * $earlier.numPartitions + $earlier.partition;
  try { NEXT } catch (error) { throw $withoutPlace(error); }`;

function codeOf({ kind, small }: ProbeSpec): string {
  if (kind === "anti") {
    return `${RECEIVE}
      if (row === 0) { const partition = $partitioner.getPartition(ownKey); record = [ownKey, ownValue]; ${PASS_ON} }`;
  }
  const isOuter = keepsUnmatched(kind, small === "left" ? "right" : "left");
  return `${RECEIVE}
    if (${isOuter} || row !== 0) do {
      const partition = ${isOuter} && row === 0 ? $partitioner.getPartition(ownKey) : $links[2 * row];
      const found = $values[row], held = typeof found === "object" ? $copy(found) : found;
      row = $links[2 * row + 1];
      const streamed = row === 0 ? ownValue : $copy(ownValue);
      record = [row === 0 ? ownKey : $copy(ownKey), ${small === "right" ? "[streamed, held]" : "[held, streamed]"}];
      ${PASS_ON}
    } while (row !== 0);`;
}

/** Joins each streamed pair with a table. `earlier` is the cursor of the join before it. `finder` looks keys up. */
export function probeStep(
  spec: ProbeSpec,
  table: BroadcastTable,
  cursor: JoinCursor,
  earlier: JoinCursor,
  finder: Pick<BroadcastTable, "find">,
): Step {
  const { values, links } = table;
  const partitioner = new HashPartitioner(spec.numPartitions);
  const bindings = {
    table: finder,
    ...{ values, links, partitioner, cursor, earlier },
    ...{ copy: copyValue, asShuffled, withoutPlace },
  };
  const join = { kind: spec.kind, small: spec.small };
  const meaning = { id: -spec.resource, action: "probe", reads: EVERYTHING, join } as const;
  const givesOne = spec.kind === "anti" || !table.hasRepeats;
  return checkedStep(spec.operator, codeOf(spec), bindings, givesOne ? meaning : undefined);
}
