import type { LRU } from "tiny-lru";

/** The cached value, which is created and stored if there is none. */
export function obtain<V extends object>(cache: LRU<V>, key: string, create: () => V): V {
  const known = cache.get(key);
  if (known) return known;
  const value = create();
  cache.set(key, value);
  return value;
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
