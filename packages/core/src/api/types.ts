/** Any value. As the bound of a type parameter, it makes `[word, 1]` infer as a pair and not as an array. */
// biome-ignore lint/complexity/noBannedTypes: `{}` is meant: with null and undefined it admits every value.
export type Value = {} | null | undefined | [unknown] | [Value, Value];

/** The bound of what a fold starts from. With `null` in it, as in {@link Value}, `0` would not widen to `number`. */
export type Zero = NonNullable<unknown> | [unknown] | [Zero, Zero];

/** A record of a pair RDD. */
export type Pair<K, V> = readonly [key: K, value: V];

/** What a function over a partition may return. */
export type Records<T> = Iterable<T> | AsyncIterable<T> | Promise<Iterable<T> | AsyncIterable<T>>;

/** The last argument of every action. */
export interface ActionOptions {
  /** Aborting it stops the action's tasks, and rejects it with the signal's reason. */
  readonly signal?: AbortSignal;
}
