import { collectGarbage } from "../executor/collect-garbage.js";

const COLLECT_AFTER_OBJECTS = 64;
const COLLECT_AFTER_BYTES = 256 * 2 ** 20;
/** A forced collection is followed by this many times its duration without one. */
const REST_FACTOR = 20;

/**
 * Reports the ids of datasets and resources that the program can no longer reach.
 *
 * A driver allocates little, so V8 on its own may not collect for hours while shuffle files pile up. This forces a
 * collection once enough has been stored since the last one.
 */
export class ContextCleaner {
  private readonly registry: FinalizationRegistry<number>;
  private readonly watched = new WeakSet<object>();
  private objects = 0;
  private bytes = 0;
  private restUntil = 0;

  constructor(onUnreachable: (id: number) => void) {
    this.registry = new FinalizationRegistry(onUnreachable);
  }

  watch(target: { readonly id: number }): void {
    if (this.watched.has(target)) return;
    this.watched.add(target);
    this.registry.register(target, target.id);
    this.objects++;
  }

  /** Counts bytes that are held on behalf of watched objects. */
  stored(bytes: number): void {
    this.bytes += bytes;
  }

  collectIfDue(): void {
    if (this.objects < COLLECT_AFTER_OBJECTS && this.bytes < COLLECT_AFTER_BYTES) return;
    const start = performance.now();
    if (start < this.restUntil) return;
    collectGarbage();
    this.restUntil = start + (performance.now() - start) * REST_FACTOR;
    this.objects = 0;
    this.bytes = 0;
  }
}
