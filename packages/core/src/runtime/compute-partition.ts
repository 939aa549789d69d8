import { explainFailure, type InternalTask, setDefaultReviver } from "@rdd-ts/scheduler/internal/executor";
import { RddError } from "../../../../common/errors.js";
import { estimateHeapSize } from "../codec/index.js";
import { codec, encodeValue } from "../codec/record-codec.js";
import { detailsOf, forgetBlames } from "./blame.js";
import { evaluate } from "./evaluate-recipe.js";
import { batchBytes } from "./flow/batcher.js";
import type { Flow } from "./flow/flow.js";
import type { RuleName } from "./rule-names.js";
import { setUpOnce } from "./setup.js";
import { SharedVariables } from "./shared-variables.js";
import { sizeNotice } from "./size-notice.js";
import { filesFolders } from "./spark-files.js";
import { cutBySize, encodeBatch, MAX_BLOCK_BYTES } from "./spilling/blocks.js";
import { StageCode } from "./stage-code.js";
import type { LargeCapture, Recipe, TaskReport } from "./stage-format.js";
import { setTaskContext } from "./task-context.js";
import { TaskListeners } from "./task-listeners.js";
import { encodeThrown } from "./thrown-error.js";
import { UnfinishedWork } from "./unfinished-work.js";
import { TaskObserver } from "./watching/task-observer.js";

setDefaultReviver(SharedVariables.reviver());

/** Computes one partition of a stage, emits its records, and reports its warnings and what it added to accumulators. */
export async function computePartition(task: InternalTask): Promise<Uint8Array | undefined> {
  try {
    return await compute(task);
  } catch (error) {
    const encoded = error instanceof RddError ? undefined : encodeThrown(error);
    explainFailure(error, { details: detailsOf(error), encoded });
    throw error;
  } finally {
    forgetBlames();
  }
}

async function compute(task: InternalTask): Promise<Uint8Array | undefined> {
  const start = performance.now();
  const code = task.code((bytes) => new StageCode(bytes, task));
  const observer = code.isWatched ? new TaskObserver(task, start) : undefined;
  process.argv = [...code.argv];
  filesFolders().add(task.filesFolder);
  const recipe = codec.decode(task.payload) as unknown as Recipe;
  const [lastCall, lastPartition] = recipe.findLast(([call]) => call >= 0) ?? [];
  const shared = new SharedVariables(task, {
    call: lastCall === undefined ? 0 : code.calls[lastCall].id,
    partition: lastPartition ?? 0,
  });
  if (code.setup) await setUpOnce(code.setup, task, shared);
  for (const index of new Set(recipe.map(([call]) => call)))
    if (index >= 0) await code.load(code.calls[index], shared);
  observer?.loaded();
  const listeners = new TaskListeners({
    stageId: task.stageId,
    partitionId: task.partition,
    attemptNumber: task.attempt,
  });
  setTaskContext(listeners.context);

  const unfinished = new UnfinishedWork();
  const warnings = new Map<string, string>();
  const warn = (cause: string, message: string): void => {
    if (!warnings.has(cause)) warnings.set(cause, message);
  };
  const copies: LargeCapture[] = [];
  const counts = new Map<RuleName, number>();
  const applied = (rule: RuleName, count: number): void => {
    if (count > 0) counts.set(rule, (counts.get(rule) ?? 0) + count);
  };
  const output = evaluate(recipe, { code, task, unfinished, warn, applied, copies });
  await listeners.runAfter(emit(output, task).finally(() => unfinished.settle()));
  observer?.end();
  const report: TaskReport = {
    isWhole: !unfinished.isCutShort,
    updates: shared.updates,
    warnings,
    copies,
    applied: counts,
  };
  return report.updates.length + warnings.size + copies.length + counts.size > 0
    ? encodeValue(report)
    : undefined;
}

async function emit(output: Flow, task: InternalTask): Promise<void> {
  for (const batch of output.batches()) {
    if (batch instanceof Promise) {
      await task.unlessKilled(batch);
    } else {
      task.metrics.recordsWritten += batch.length;
      const bytes = batchBytes.get(batch);
      for (const part of bytes ? [{ records: batch, values: undefined, bytes }] : cutBySize(batch)) {
        if (part.bytes > MAX_BLOCK_BYTES) task.emit(sizeNotice(estimateHeapSize(part.records[0])));
        encodeBatch((block) => task.emit(block), part);
      }
    }
  }
}
