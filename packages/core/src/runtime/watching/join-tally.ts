import type { JoinOutput } from "../../../../../common/watching.js";
import { describeKey } from "./key-sample.js";

const FIRST_MILESTONE = 65_536;

/** Counts the pairs that a join makes of keys with several held values. Only those can outnumber its input. */
export class JoinTally {
  pairs = 0;
  private milestone = FIRST_MILESTONE;
  /** By a key's place in the table, its streamed records. */
  private streamed = new Uint32Array();
  private streamsLeft = true;
  private readonly top = { key: undefined as unknown, left: 0, right: 0 };

  /** `onMilestone` is called each time the number of pairs has doubled. */
  constructor(
    private readonly source: Pick<JoinOutput, "operator" | "shared">,
    private readonly onMilestone: () => void,
  ) {}

  /** A join that has spilled has a table for each bucket. */
  beginTable(keys: number, streamsLeft: boolean): void {
    this.streamed = new Uint32Array(keys);
    this.streamsLeft = streamsLeft;
  }

  /** A streamed record has met the `held` values of the key at this place. */
  add(at: number, key: unknown, held: number): void {
    const streamed = ++this.streamed[at];
    const { top } = this;
    if (streamed * held > top.left * top.right) {
      top.key = key;
      top.left = this.streamsLeft ? streamed : held;
      top.right = this.streamsLeft ? held : streamed;
    }
    this.pairs += held;
    if (this.pairs < this.milestone) return;
    this.milestone = 2 * this.pairs;
    this.onMilestone();
  }

  result(): JoinOutput {
    const { key, left, right } = this.top;
    return { ...this.source, pairs: this.pairs, key: describeKey(key), left, right };
  }
}
