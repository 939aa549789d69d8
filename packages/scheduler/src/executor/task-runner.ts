import { rmSync } from "node:fs";
import { join } from "node:path";
import type { TaskMetrics } from "../events/events.js";
import { MemoryManager } from "./memory-manager.js";
import { hostOutput, type Output, shuffleOutput } from "./outputs.js";
import type { Channel } from "./protocol/channel.js";
import type {
  Computation,
  ExecutorSettings,
  InputLocation,
  MapStatus,
  TaskDescription,
} from "./protocol/messages.js";
import { Resources } from "./resources.js";
import { BlockFile, type Extent } from "./storage/block-file.js";
import { BlockManager } from "./storage/block-manager.js";
import { storedBlocks } from "./storage/stored-blocks.js";
import type { BlockInput, Program, Reservation, SpillFile, Task } from "./task.js";

/** Connects a program to its inputs, output, memory and spill files, one task at a time. */
export class TaskRunner {
  readonly cache: BlockManager;
  readonly resources: Resources;
  private readonly pool: MemoryManager;
  private spillFiles = 0;

  constructor(
    private readonly program: Program,
    private readonly channel: Channel,
    private readonly settings: ExecutorSettings,
  ) {
    this.pool = new MemoryManager(settings.memory);
    this.resources = new Resources(channel);
    this.cache = new BlockManager(settings.directory, this.pool, (status) =>
      channel.send({ type: "cache", status }),
    );
  }

  async run(task: TaskDescription, payloads: Uint8Array): Promise<{ metrics: TaskMetrics; map?: MapStatus }> {
    const metrics = {
      recordsRead: 0,
      bytesRead: 0,
      recordsWritten: 0,
      bytesWritten: 0,
      spills: 0,
      bytesSpilled: 0,
    };
    let map: MapStatus | undefined;
    let offset = 0;
    try {
      for (const { inputs } of task.computations) {
        for (const input of inputs) if (input.kind === "cache") this.cache.pin(input.file);
      }
      for (const computation of task.computations) {
        const payload = payloads.subarray(offset, offset + computation.payloadLength);
        offset += payload.length;
        map = await this.compute(task, computation, payload, metrics);
      }
    } finally {
      this.cache.endTask();
    }
    return { metrics, map };
  }

  private async compute(
    { stageId, attempt }: TaskDescription,
    computation: Computation,
    payload: Uint8Array,
    metrics: TaskMetrics,
  ): Promise<MapStatus | undefined> {
    const output = this.openOutput(computation);
    const cleanups = [(): void => output.close()];
    // A user's try/catch around an iterator must not turn an input that failed into a shorter one.
    const inputErrors: unknown[] = [];
    const task: Task = {
      stageId,
      attempt,
      partition: computation.partition,
      payload,
      metrics,
      executorMemory: this.settings.memory,
      inputs: computation.inputs.map((location) => observed(this.openInput(location), metrics, inputErrors)),
      code: (load) => this.resources.code(computation.code, load),
      resource: (id, load) => this.resources.value(id, load),
      callHost: (method, args, body) => this.channel.request({ type: "call", method, args }, body),
      emit: (block: Uint8Array, reducePartition = 0): void => {
        metrics.bytesWritten += block.length;
        output.emit(block, reducePartition);
      },
      reserve: (): Reservation => {
        const reservation = this.pool.reserve();
        cleanups.push(() => reservation.resize(0));
        return reservation;
      },
      spillFile: (): SpillFile => {
        const file = this.createSpillFile(metrics);
        cleanups.push(file.close);
        return file;
      },
    };
    try {
      const report = await this.program(task);
      if (inputErrors.length > 0) throw inputErrors[0];
      // The report goes first: a cached partition whose report was lost would never be computed, or counted, again.
      if (report) this.channel.send({ type: "report" }, report);
      return output.commit();
    } catch (error) {
      throw inputErrors[0] ?? error;
    } finally {
      for (const cleanup of cleanups) cleanup();
    }
  }

  private openInput(location: InputLocation): BlockInput {
    if (location.kind === "files")
      return storedBlocks(this.settings.directory, location.dataset, location.parts);
    if (location.kind === "cache") return this.cache.read(location.file);
    return { bytes: location.bytes, [Symbol.iterator]: () => hostBlocks(this.channel, location.input) };
  }

  private openOutput({ dataset, partition, output }: Computation): Output {
    if (output.kind === "host") return hostOutput(this.channel);
    if (output.kind === "shuffle") return shuffleOutput(join(this.settings.directory, output.file));
    return this.cache.write({ dataset, partition, file: output.file, level: output.level });
  }

  private createSpillFile(metrics: TaskMetrics): SpillFile {
    const path = join(this.settings.directory, `spill-${process.pid}-${this.spillFiles++}`);
    // Unlinked at once, so that its space comes back however this process ends.
    const file = new BlockFile(path, () => rmSync(path, { force: true }));
    return {
      append: (block: Uint8Array): Extent => {
        metrics.bytesSpilled += block.length;
        return file.append(block);
      },
      read: (extent: Extent): Uint8Array => file.read(extent),
      close: (): void => file.close(),
    };
  }
}

function* hostBlocks(channel: Channel, input: number): Generator<Uint8Array> {
  const pass = channel.request({ type: "open", input }).value as number;
  for (;;) {
    const { value, body } = channel.request({ type: "read", pass });
    if (!value) return;
    yield body;
  }
}

function observed(input: BlockInput, metrics: TaskMetrics, errors: unknown[]): BlockInput {
  return { bytes: input.bytes, [Symbol.iterator]: () => observedBlocks(input, metrics, errors) };
}

function* observedBlocks(input: BlockInput, metrics: TaskMetrics, errors: unknown[]): Generator<Uint8Array> {
  try {
    for (const block of input) {
      metrics.bytesRead += block.length;
      yield block;
    }
  } catch (error) {
    errors.push(error);
    throw error;
  }
}
