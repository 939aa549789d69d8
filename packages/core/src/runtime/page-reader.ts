import type { InternalTask, PagedBinary, PageSource } from "@rdd-ts/scheduler/internal/executor";
import { makeRoom } from "./make-room.js";
import { PAGE_BYTES } from "./stage-format.js";

const FRAME_HEAD_BYTES = 1024;
/** Pages that are not kept pass through here: V8 would let dozens of dead ones pile up. */
let scratch: Buffer | undefined;

/**
 * Fetches the pages of large buffers from the host. Those that fit in `limit` bytes are kept for the next partition;
 * the others are fetched again, so that the partition's own copy is the only one here.
 */
export class PageReader implements PageSource {
  /** The one reader that has kept pages: a stage that has ended may stay loaded for long. */
  private static keeper: WeakRef<PageReader> | undefined;
  private readonly kept = new Map<number, Uint8Array>();
  private keptBytes = 0;

  constructor(
    private readonly fetch: InternalTask["fetch"],
    private readonly limit = 0,
  ) {}

  take({ pages, bytes }: PagedBinary): Uint8Array[] {
    makeRoom(bytes);
    return pages.map((id) => this.fetch(id));
  }

  *read({ pages, bytes }: PagedBinary): Generator<Uint8Array> {
    if (this.limit > 0) this.becomeKeeper();
    makeRoom(bytes);
    const keeps = this.keptBytes + bytes <= this.limit;
    for (const id of pages) yield this.kept.get(id) ?? (keeps ? this.keep(id) : this.borrow(id));
  }

  private keep(id: number): Uint8Array {
    const page = this.fetch(id);
    this.kept.set(id, page);
    this.keptBytes += page.length;
    return page;
  }

  private borrow(id: number): Uint8Array {
    scratch ??= Buffer.allocUnsafeSlow(PAGE_BYTES + FRAME_HEAD_BYTES);
    return this.fetch(id, scratch);
  }

  private becomeKeeper(): void {
    const earlier = PageReader.keeper?.deref();
    if (earlier === this) return;
    PageReader.keeper = new WeakRef(this);
    if (!earlier) return;
    earlier.kept.clear();
    earlier.keptBytes = 0;
  }
}
