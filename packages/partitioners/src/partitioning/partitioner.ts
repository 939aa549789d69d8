/** Decides which partition each key belongs to. */
export interface Partitioner<K = unknown> {
  readonly numPartitions: number;
  /** A whole number from 0 up to but excluding `numPartitions`, the same for equal keys. */
  getPartition(key: K): number;
  /** Whether `other` places every key alike, which saves a shuffle. Without it, only identity counts. */
  equals?(other: unknown): boolean;
}

/**
 * Whether `value` places keys as instances of `type` do. A subclass with its own `getPartition` does not,
 * and calling it equal would skip a shuffle that is needed.
 */
export function placesKeysLike<P extends Partitioner<never>>(
  value: unknown,
  type: { prototype: P },
): value is P {
  return (value as Partial<P> | null | undefined)?.getPartition === type.prototype.getPartition;
}
