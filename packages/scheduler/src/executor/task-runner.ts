import { randomUUID } from "node:crypto";
import { rmSync } from "node:fs";
import { join } from "node:path";
import { unlessHeld } from "../../../../common/held-files.js";
import { noMetrics, type TaskMetrics, totalMetrics } from "../events/metrics.js";
import { MemoryManager } from "./memory-manager.js";
import { hostOutput, type Output, shuffleOutput } from "./outputs.js";
import type { HostLink } from "./protocol/channel.js";
import type {
  Computation,
  Done,
  ExecutorSettings,
  InputLocation,
  MapStatus,
  TaskDescription,
  TaskPartition,
} from "./protocol/messages.js";
import { FILES_FOLDER } from "./protocol/messages.js";
import { Resources } from "./resources.js";
import { BlockFile, type Extent } from "./storage/block-file.js";
import { BlockManager } from "./storage/block-manager.js";
import { storedBlocks } from "./storage/stored-blocks.js";
import type { BlockInput, InternalTask, Program, Reservation, SpillFile } from "./task.js";

/** Connects a program to its inputs, output, memory and spill files, one task at a time. */
export class TaskRunner {
  readonly cache: BlockManager;
  readonly resources: Resources;
  private readonly filesFolder: string;
  private readonly memory: MemoryManager;
  /** Takes the map outputs of all the partitions of the running task. */
  private mapFile: BlockFile | undefined;

  constructor(
    private readonly program: Program,
    private readonly channel: HostLink,
    private readonly settings: ExecutorSettings,
    private readonly unlessKilled: InternalTask["unlessKilled"] = (work) => work,
  ) {
    this.filesFolder = join(process.env.RDD_TS_PACKAGES || settings.directory, FILES_FOLDER);
    this.memory = new MemoryManager(settings.memory);
    this.resources = new Resources(channel);
    this.cache = new BlockManager(settings.directory, this.memory, (status) =>
      channel.send({ type: "cache", status }),
    );
  }

  /** Computes one partition of a task. `payloads` gives those of its computations in turn. */
  async run(
    { stageId, isFrugal = false }: TaskDescription,
    { attempt, computations }: TaskPartition,
    payloads: (length: number) => Uint8Array,
  ): Promise<Done> {
    this.memory.beginTask(isFrugal);
    const steps: TaskMetrics[] = [];
    let map: MapStatus | undefined;
    try {
      for (const { inputs } of computations) {
        for (const input of inputs) if (input.kind === "cache") this.cache.pin(input.file);
      }
      for (const computation of computations) {
        const metrics = noMetrics();
        steps.push(metrics);
        map = await this.compute(stageId, attempt, computation, payloads(computation.payloadLength), metrics);
      }
    } finally {
      this.cache.endTask();
    }
    return { metrics: totalMetrics(steps), map };
  }

  /** Call it after a task's last partition. */
  endTask(): void {
    this.mapFile?.close();
    this.mapFile = undefined;
  }

  private async compute(
    stageId: number,
    attempt: number,
    computation: Computation,
    payload: Uint8Array,
    metrics: TaskMetrics,
  ): Promise<MapStatus | undefined> {
    const output = this.openOutput(computation);
    const cleanups = [(): void => output.close()];
    // A user's try/catch around an iterator must not turn an input that failed into a shorter one.
    const inputErrors: unknown[] = [];
    const task: InternalTask = {
      stageId,
      attempt,
      partition: computation.partition,
      payload,
      metrics,
      executorMemory: this.settings.memory,
      inputs: computation.inputs.map((location) => observed(this.openInput(location), metrics, inputErrors)),
      code: (load) => this.resources.code(computation.code, load),
      resource: (id, load) => this.resources.value(id, load),
      filesFolder: this.filesFolder,
      fetch: this.resources.fetch,
      report: (bytes) => this.channel.send({ type: "report" }, bytes),
      unlessKilled: this.unlessKilled,
      callHost: (method, args, body) => this.channel.request({ type: "call", method, args }, body),
      emit: (block: Uint8Array, reducePartition = 0): void => {
        metrics.bytesWritten += block.length;
        output.emit(block, reducePartition);
      },
      reserve: (): Reservation => {
        const reservation = this.memory.reserve();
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
      if (report) task.report(report);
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
    if (output.kind === "cache")
      return this.cache.write({ dataset, partition, file: output.file, level: output.level });
    this.mapFile ??= new BlockFile(join(this.settings.directory, output.file));
    return shuffleOutput(this.mapFile);
  }

  private createSpillFile(metrics: TaskMetrics): SpillFile {
    const path = join(this.settings.directory, `spill-${randomUUID()}`);
    // Unlinked at once, so that its space comes back however this process ends.
    const file = new BlockFile(path, () => unlessHeld(() => rmSync(path, { force: true })));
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

function* hostBlocks(channel: HostLink, input: number): Generator<Uint8Array> {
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
