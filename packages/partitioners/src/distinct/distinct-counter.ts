import { permanent } from "../../../../common/errors.js";
import { show } from "../arguments.js";
import { seededHash } from "../keys/seeded-hash.js";
import { estimateFromRegisters } from "./estimator.js";
import { FingerprintSet, rankOf, rankOfHash, selectorOf, toFingerprint } from "./fingerprint-set.js";

/** A counter as plain data that `structuredClone` keeps. Pass it to `DistinctCounter.fromState` unchanged. */
export interface DistinctCounterState {
  readonly version: 1;
  readonly relativeSD: number;
  /** Fingerprints while the keys are few, and then registers. */
  readonly data: Float64Array | Uint8Array;
}

/** Anything finer would need more than 2^32 registers. */
const MIN_RELATIVE_SD = 0.000017;
const MIN_PRECISION = 4;
const MIN_FINGERPRINT_LIMIT = 48;
const SELECTOR_SEED = 1;
const RANK_SEED = 2;

/**
 * Estimates the number of distinct keys in bounded memory, by HyperLogLog. It starts as a set of fingerprints,
 * small and all but exact, and turns to registers when those would take less room.
 */
export class DistinctCounter {
  private readonly relativeSD: number;
  /** There are `2 ** precision` registers. */
  private readonly precision: number;
  private store: FingerprintSet | Uint8Array = new FingerprintSet();

  /** @param relativeSD The standard deviation of the estimate, as a share of the true count. Default 0.05. */
  constructor(relativeSD = 0.05) {
    if (!Number.isFinite(relativeSD) || relativeSD <= MIN_RELATIVE_SD) {
      throw permanent(
        new RangeError(`relativeSD must be a number greater than 0.000017, but got ${show(relativeSD)}`),
      );
    }
    this.relativeSD = relativeSD;
    this.precision = Math.max(MIN_PRECISION, Math.ceil(2 * Math.log2(1.054 / relativeSD)));
  }

  /** Rebuilds a counter from its `state`. */
  static fromState(state: DistinctCounterState): DistinctCounter {
    if (state?.version !== 1 || !ArrayBuffer.isView(state.data)) throw damagedState();
    const counter = new DistinctCounter(state.relativeSD);
    if (state.data.BYTES_PER_ELEMENT === Float64Array.BYTES_PER_ELEMENT) counter.addFingerprints(state.data);
    else if (state.data.length === 2 ** counter.precision) counter.store = new Uint8Array(state.data);
    else throw damagedState();
    return counter;
  }

  /** A copy of the counter's content, to send to another process. */
  get state(): DistinctCounterState {
    const data = this.store instanceof FingerprintSet ? this.store.values() : this.store.slice();
    return { version: 1, relativeSD: this.relativeSD, data };
  }

  /** Counts a key, unless an equal one has been counted. Returns this counter. */
  add(key: unknown): this {
    const selector = seededHash(key, SELECTOR_SEED);
    const rankHash = seededHash(key, RANK_SEED);
    if (this.store instanceof FingerprintSet) this.addFingerprint(toFingerprint(selector, rankHash));
    else this.raise(this.store, selector, rankOfHash(rankHash));
    return this;
  }

  /** Counts every key that `other` has counted, and leaves `other` as it is. Returns this counter. */
  merge(other: DistinctCounter): this {
    if (other.precision !== this.precision) {
      throw permanent(
        new RangeError(
          `cannot merge counters with relativeSD ${this.relativeSD} and ${other.relativeSD}; give both the same`,
        ),
      );
    }
    const theirs = other.store;
    if (theirs instanceof FingerprintSet) {
      this.addFingerprints(theirs.values());
    } else {
      const registers = this.useRegisters();
      for (let i = 0; i < registers.length; i++) registers[i] = Math.max(registers[i], theirs[i]);
    }
    return this;
  }

  /** The estimated number of distinct keys, a whole number. */
  estimate(): number {
    return this.store instanceof FingerprintSet
      ? this.store.size
      : Math.round(estimateFromRegisters(this.store));
  }

  private addFingerprints(fingerprints: Iterable<number>): void {
    for (const fingerprint of fingerprints) this.addFingerprint(fingerprint);
  }

  private addFingerprint(fingerprint: number): void {
    if (this.store instanceof FingerprintSet) {
      this.store.add(fingerprint);
      const size = this.store.size;
      const outgrown =
        size > MIN_FINGERPRINT_LIMIT && size * Float64Array.BYTES_PER_ELEMENT > 2 ** this.precision;
      if (outgrown) this.useRegisters();
    } else {
      this.raise(this.store, selectorOf(fingerprint), rankOf(fingerprint));
    }
  }

  private useRegisters(): Uint8Array {
    if (!(this.store instanceof FingerprintSet)) return this.store;
    const fingerprints = this.store.values();
    const registers = new Uint8Array(2 ** this.precision);
    this.store = registers;
    this.addFingerprints(fingerprints);
    return registers;
  }

  private raise(registers: Uint8Array, selector: number, rank: number): void {
    const index = selector >>> (32 - this.precision);
    if (rank > registers[index]) registers[index] = rank;
  }
}

function damagedState(): TypeError {
  return permanent(
    new TypeError(
      "not the state of a DistinctCounter, version 1; copy counter.state with structuredClone, as JSON alters it",
    ),
  );
}
