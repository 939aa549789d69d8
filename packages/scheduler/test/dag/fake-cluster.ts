import { DAGScheduler } from "../../src/dag/dag-scheduler.js";
import {
  computeDataset,
  type Dataset,
  resource,
  type StorageLevel,
  shuffleDataset,
} from "../../src/plan/dataset.js";
import type { Job } from "../../src/plan/job.js";

/** A dataset whose partition `i` reads partition `i` of each parent, unless `inputs` says otherwise. */
export function compute(
  name: string,
  size: number,
  parents: Dataset[] = [],
  extra: { storage?: StorageLevel; inputs? } = {},
) {
  const { storage, inputs = (partition) => parents.map((_, parent) => [parent, partition]) } = extra;
  const partitions = Array.from({ length: size }, (_, i) => ({
    inputs: inputs(i),
    payload: () => new Uint8Array(),
  }));
  return computeDataset({ name, parents, storage, partitions, code: resource(Buffer.from(name)) });
}

export const shuffle = (name: string, size: number, parents: Dataset[] = []) =>
  shuffleDataset(compute(name, size, parents), size);

/** Executors that do nothing until the test says how their tasks end. */
export class FakeCluster {
  events = [];
  /** Each task as `name partition`, with those of the cached partitions it computes on the way. */
  launched: string[] = [];
  /** How many partitions each task was given. */
  sizes: number[] = [];
  /** How long each partition says it took. */
  ms = 1000;
  running = new Map();
  interrupted: number[] = [];
  discarded: string[] = [];
  deleted = new Set<string>();
  scheduler: DAGScheduler;

  constructor(readonly size = 2) {
    this.scheduler = new DAGScheduler(this, 3);
  }

  launch(executor, { partitions }, _payloads, resources) {
    this.sizes.push(partitions.length);
    this.begin(executor, partitions, resources);
  }
  private begin(executor, [task, ...rest], resources) {
    const nameOf = ({ code, partition }) => `${resources.find(({ id }) => id === code).bytes} ${partition}`;
    const name = task.computations.map(nameOf).join(" + ");
    this.running.set(executor, { name, ...task, rest, resources });
    this.launched.push(name);
  }
  share(executor, file) {
    this.running.set(executor, { name: "share", file });
  }
  interrupt(executor) {
    this.interrupted.push(executor);
  }
  discard({ file }) {
    this.discarded.push(file);
  }
  fileExists(file) {
    return !this.deleted.has(file);
  }
  watch() {}
  emit(event) {
    this.events.push(event);
  }

  submit(dataset, extra: Partial<Job> = {}) {
    const job = { dataset, partitions: [...dataset.partitions.keys()], ...extra };
    const result = this.scheduler.submit(job);
    result.catch(() => {});
    return { job, result };
  }

  get names() {
    return [...this.running.values()].map(({ name }) => name).sort();
  }

  executorOf(name: string) {
    const found = [...this.running].find(([, task]) => task.name === name);
    if (!found) throw new Error(`${name} is not running; these are: ${this.names}`);
    return found[0];
  }

  inputsOf(name: string) {
    return this.running.get(this.executorOf(name)).computations.at(-1).inputs;
  }

  private take(name: string) {
    const executor = this.executorOf(name);
    const task = this.running.get(executor);
    this.running.delete(executor);
    return [executor, task];
  }

  /** A map task writes a block for each of 4 reducers. `content` is its digest, or a result task's one block. */
  succeed(name: string, content = "same", inTime = true) {
    const [executor, { computations = [], file, rest = [], resources }] = this.take(name);
    if (file) {
      const [, dataset, partition] = file.split("-").map(Number);
      this.scheduler.cacheChanged(executor, {
        dataset,
        partition,
        file,
        inMemory: true,
        extents: [0, 9],
        bytes: 5,
      });
    }
    for (const { dataset, partition, output } of computations) {
      if (output.kind === "host") this.scheduler.blockReceived(executor, Buffer.from(content));
      if (output.level)
        this.scheduler.cacheChanged(executor, {
          dataset,
          partition,
          file: output.file,
          inMemory: true,
          bytes: 5,
        });
    }
    const index = [0, 1, 2, 3].flatMap((reducer) => [reducer, reducer * 10, 10]);
    const continues = inTime && rest.length > 0;
    if (continues) this.begin(executor, rest, resources);
    this.scheduler.succeeded(executor, {
      map: { index, digest: content },
      micros: this.ms * 1000,
      continues,
    });
  }

  succeedAll() {
    while (this.running.size > 0) this.succeed(this.names[0]);
  }

  fail(name: string, failure = {}) {
    this.scheduler.failed(this.take(name)[0], {
      name: "Error",
      message: "boom",
      retryable: true,
      ...failure,
    });
  }

  /** Fails a task because the output of one map task, in its first input, is corrupt. */
  loseBlock(name: string, map: number) {
    const [{ dataset, parts }] = this.inputsOf(name);
    this.fail(name, { lost: { dataset, partition: map, file: parts[map].file } });
  }

  kill(executor: number) {
    this.running.delete(executor);
    this.scheduler.executorLost(executor, { name: "ExecutorLostError", message: "killed", retryable: true });
  }
}
