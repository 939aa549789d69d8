import type { Extent, Task } from "@rdd-ts/scheduler/internal/executor";
import { codec } from "../../codec/record-codec.js";
import { Flow, type Pieces, type Work } from "../flow/flow.js";
import { observerOf } from "../watching/task-observer.js";
import { cutBySize, encodeBatch, type SizedBatch } from "./blocks.js";
import { MemoryConsumer } from "./memory-consumer.js";

/** The batches of a whole partition. They can be read many times, but may be the same objects each time. */
export interface RecordBuffer extends Iterable<unknown[]> {
  close(): void;
}

/** Reads a flow to its end, holding what the budget allows and spilling the rest. */
export function* fillBuffer(flow: Flow, task: Task): Work<RecordBuffer> {
  const memory = new MemoryConsumer(task);
  const file = task.spillFile();
  const spilled: Extent[] = [];
  let held: SizedBatch[] = [];
  for (const batch of flow.batches()) {
    if (batch instanceof Promise) {
      yield batch;
      continue;
    }
    for (const part of cutBySize(batch)) {
      held.push(part);
      if (memory.add(part.bytes)) continue;
      for (const each of held) encodeBatch((block) => spilled.push(file.append(block)), each);
      task.metrics.spills++;
      observerOf(task)?.heldApart(memory.bytes);
      held = [];
      memory.release();
    }
  }
  if (spilled.length > 0) observerOf(task)?.heldApart(memory.bytes);
  return {
    *[Symbol.iterator](): Iterator<unknown[]> {
      for (const extent of spilled) yield codec.decode(file.read(extent));
      for (const { records } of held) yield records as unknown[];
    },
    close(): void {
      held = [];
      memory.release();
      file.close();
    },
  };
}

/** The same records, in a flow that does not wait and no longer depends on its source. */
export function* buffered(flow: Flow, task: Task): Work<Flow> {
  return new Flow(readOnce(yield* fillBuffer(flow, task)));
}

function* readOnce(buffer: RecordBuffer): Pieces {
  yield* buffer;
  buffer.close();
}
