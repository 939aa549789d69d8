/** A cache that forgets its least recently used entry when it is full. */
export class BoundedCache<K, V> {
  private readonly entries = new Map<K, V>();

  constructor(private readonly capacity: number) {}

  get(key: K): V | undefined {
    return this.entries.get(key);
  }

  obtain(key: K, create: () => V): V {
    const value = this.entries.has(key) ? (this.entries.get(key) as V) : create();
    this.entries.delete(key);
    this.entries.set(key, value);
    if (this.entries.size > this.capacity) this.entries.delete(this.entries.keys().next().value as K);
    return value;
  }

  values(): Iterable<V> {
    return this.entries.values();
  }
}

/** A map that does not keep its values alive. */
export class WeakValueMap<V extends object> {
  private readonly entries = new Map<string, WeakRef<V>>();
  private readonly cleanup = new FinalizationRegistry<string>((key) => {
    if (!this.get(key)) this.entries.delete(key);
  });

  get(key: string): V | undefined {
    return this.entries.get(key)?.deref();
  }

  set(key: string, value: V): void {
    if (this.get(key) === value) return;
    this.entries.set(key, new WeakRef(value));
    this.cleanup.register(value, key);
  }
}
