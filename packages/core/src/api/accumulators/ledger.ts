/**
 * Decides which updates of one accumulator count, and for how long each is held.
 *
 * The latest whole computation of a partition stands. Until there is one, the one that got furthest does. But an
 * update can be replaced only while it is held, and finished jobs keep only their newest. Of older updates:
 *
 * - one from a whole computation is settled: it joins the sum, and later computations of its partition are ignored;
 * - one that was cut short, or is a mere number, is settled once its call can never run again.
 */
import { estimateSize } from "../../codec/index.js";
import { encodeValue } from "../../codec/record-codec.js";
import { liveCall } from "../../rdd/live-calls.js";
import type { AccumulatorUpdate } from "../../runtime/stage-format.js";
import type { RunningTotal } from "./running-total.js";

/** How much of finished jobs' updates stays replaceable. */
const MAX_KEPT_BYTES = 256 * 1024;
/** What holding an update costs beside its total. */
const ENTRY_BYTES = 128;
const SETTLED = "settled";

/** What one call has added. */
interface Account {
  readonly partitions: Map<number, Entry | typeof SETTLED>;
  canRunAgain: boolean;
}

export interface Entry extends AccumulatorUpdate {
  readonly account: Account;
  isWhole: boolean;
}

function isSame(a: AccumulatorUpdate, b: AccumulatorUpdate): boolean {
  if (a.additions !== b.additions) return false;
  return Object.is(a.total, b.total) || Buffer.compare(encodeValue(a.total), encodeValue(b.total)) === 0;
}

export class Ledger {
  private readonly accounts = new Map<number, Account>();
  private readonly endedCalls = new FinalizationRegistry<number>((call) => this.close(call));
  /** The newest entries of finished jobs with their sizes, oldest first. */
  private readonly kept = new Map<Entry, number>();
  private keptBytes = 0;
  /** Older entries that wait for their call to end. */
  private readonly overdue = new Set<Entry>();

  constructor(readonly total: RunningTotal) {}

  /** Gives the entry that now stands for the update, if any, which is held until `retire`. */
  record(update: AccumulatorUpdate, isWhole: boolean): Entry | undefined {
    const account = this.accountOf(update.call);
    const earlier = account?.partitions.get(update.partition);
    if (!account || earlier === SETTLED) return undefined;
    if (!isWhole && earlier && (earlier.isWhole || earlier.additions > update.additions)) return undefined;
    if (!earlier && update.additions === 0) return undefined;
    if (earlier) {
      this.unqueue(earlier);
      if (isSame(earlier, update)) return Object.assign(earlier, { isWhole });
      this.total.withdraw(earlier);
    }
    const entry = { ...update, account, isWhole };
    account.partitions.set(update.partition, entry);
    if (update.additions > 0) this.total.include(entry);
    return entry;
  }

  /** Notes that an entry's job is over. Never throws. */
  retire(entry: Entry): void {
    if (entry.account.partitions.get(entry.partition) !== entry) return;
    this.unqueue(entry);
    const bytes = ENTRY_BYTES + estimateSize(entry.total);
    this.kept.set(entry, bytes);
    this.keptBytes += bytes;
    for (const oldest of this.kept.keys()) {
      if (this.keptBytes <= MAX_KEPT_BYTES) break;
      this.unqueue(oldest);
      const isNumber = typeof oldest.total === "number" || typeof oldest.total === "bigint";
      if (oldest.account.canRunAgain && (isNumber || !oldest.isWhole)) this.overdue.add(oldest);
      else this.settle(oldest);
    }
  }

  /** There is none for the late report of a call that has ended, which may have been counted already. */
  private accountOf(id: number): Account | undefined {
    const known = this.accounts.get(id);
    if (known) return known;
    const call = liveCall(Math.abs(id));
    // A task that makes no call charges call 0.
    if (!call && id !== 0) return undefined;
    if (call) this.endedCalls.register(call, id);
    const account: Account = { partitions: new Map(), canRunAgain: true };
    this.accounts.set(id, account);
    return account;
  }

  private close(call: number): void {
    const account = this.accounts.get(call) as Account;
    this.accounts.delete(call);
    account.canRunAgain = false;
    for (const entry of account.partitions.values())
      if (entry !== SETTLED && this.overdue.delete(entry)) this.settle(entry);
  }

  private settle(entry: Entry): void {
    entry.account.partitions.set(entry.partition, SETTLED);
    this.total.settle(entry);
  }

  private unqueue(entry: Entry): void {
    this.keptBytes -= this.kept.get(entry) ?? 0;
    this.kept.delete(entry);
    this.overdue.delete(entry);
  }
}
