import { permanent } from "../../../../common/errors.js";
import { checkInteger } from "../arguments.js";
import { hashCode } from "../keys/hash-code.js";
import { type Partitioner, placesKeysLike } from "./partitioner.js";

/** Places a key by its JVM hash code, in the partition that Spark's `HashPartitioner` picks. */
export class HashPartitioner implements Partitioner {
  readonly numPartitions: number;

  /** As in Spark, zero partitions are allowed, for a dataset that has none. */
  constructor(numPartitions: number) {
    checkInteger("numPartitions", numPartitions);
    this.numPartitions = numPartitions;
  }

  /** @throws TypeError if the value cannot be a key. */
  getPartition(key: unknown): number {
    const count = this.numPartitions;
    if (count === 0)
      throw permanent(new RangeError("cannot place a key when numPartitions is 0; use at least 1"));
    const remainder = (hashCode(key) % count) | 0;
    return remainder < 0 ? remainder + count : remainder;
  }

  /** Whether `other` is a hash partitioner of the same size. */
  equals(other: unknown): boolean {
    if (other === this) return true;
    if (!placesKeysLike(this, HashPartitioner) || !placesKeysLike(other, HashPartitioner)) return false;
    return other.numPartitions === this.numPartitions;
  }
}
