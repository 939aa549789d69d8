/**
 * Tasks block on their files, and HTTP in Node cannot. So the S3 client runs in a worker thread: a task posts a call,
 * and sleeps in `Atomics.wait` until the reply is on its port. The driver's calls have a port of their own and are
 * awaited, so both can share a thread, as they do on the inline engine.
 *
 * A sleeping thread gets no events, so it learns of the worker's end through shared memory: from a flag, or, if the
 * worker was given no time to set it, from the heartbeat that stops.
 */
import { createRequire } from "node:module";
import { MessageChannel, receiveMessageOnPort, Worker } from "node:worker_threads";
import { InputError } from "../../errors.js";
import { buffersOf } from "../release.js";
import {
  type Call,
  HAS_ENDED,
  HEARTBEAT_MS,
  type Method,
  type Operations,
  PULSE,
  type Reply,
  type WorkerSetup,
} from "./protocol.js";

/** Counted, not timed, so that a machine that has been asleep does not take the worker for dead. */
const MAX_MISSED_HEARTBEATS = 20;
/** Ample for the client's compiled code. V8 would reserve 512 MiB of address space, which YARN counts. */
const CODE_RANGE_MB = 64;
/** The variables that the client's settings can depend on. */
const SETTING = /^(AWS_|RDD_TS_S3_|HOME$|USERPROFILE$)/;

type Args<M extends Method> = Parameters<Operations[M]>;
type Result<M extends Method> = ReturnType<Operations[M]>;

function outcomeOf<T>({ value, failure }: Reply): T {
  if (!failure) return value as T;
  throw failure.isPermanent ? new InputError(failure.message) : new Error(failure.message);
}

function endedReply(id: number): Reply {
  const message = "the thread of the S3 client has ended, perhaps for lack of memory; run the job again";
  return { id, failure: { message, isPermanent: false } };
}

export class ClientThread {
  private readonly blocking = new MessageChannel();
  private readonly awaiting = new MessageChannel();
  private readonly signals = new Int32Array(new SharedArrayBuffer(8));
  /** Replies that came while a blocked caller waited for another. */
  private readonly early = new Map<number, Reply>();
  private readonly awaited = new Map<number, (reply: Reply) => void>();
  private readonly worker: Worker;
  private lastId = 0;
  private settings: string | undefined;

  constructor() {
    const ports = [this.blocking.port2, this.awaiting.port2] as const;
    this.worker = new Worker(createRequire(import.meta.url).resolve("./s3-worker.lazy.cjs"), {
      workerData: { ports, signals: this.signals } satisfies WorkerSetup,
      transferList: [...ports],
      // The program's loaders and preloads are not for it, and the SDK's notices are not for the program's output.
      execArgv: [],
      env: {},
      resourceLimits: { codeRangeSizeMb: CODE_RANGE_MB },
      stdout: true,
      stderr: true,
    });
    this.worker.on("error", () => {}).on("exit", () => this.end());
    this.worker.unref();
    this.awaiting.port1.on("message", (reply: Reply) => this.settle(reply)).unref();
  }

  get hasEnded(): boolean {
    return Atomics.load(this.signals, HAS_ENDED) !== 0;
  }

  /** Hands over the environment, if it has changed. */
  followEnvironment(): void {
    const names = Object.keys(process.env).filter((name) => SETTING.test(name));
    const settings = JSON.stringify(names.map((name) => [name, process.env[name]]));
    if (settings === this.settings) return;
    this.settings = settings;
    // Two ports keep no order between them.
    const call: Call = { method: "configure", args: [{ ...process.env }] };
    for (const { port1 } of [this.blocking, this.awaiting]) port1.postMessage(call);
  }

  newId(): number {
    return ++this.lastId;
  }

  /** Only while a call is awaited does the thread keep the process alive. */
  async ask<M extends Method>(method: M, ...args: Args<M>): Promise<Result<M>> {
    const id = this.newId();
    if (this.hasEnded) return outcomeOf(endedReply(id));
    this.awaiting.port1.postMessage({ id, method, args } satisfies Call);
    this.worker.ref();
    return outcomeOf(await new Promise<Reply>((resolve) => this.awaited.set(id, resolve)));
  }

  /** Blocks until the call is answered. */
  call<M extends Method>(method: M, ...args: Args<M>): Result<M> {
    return this.start(method, args)();
  }

  /** Starts a call, and gives a function that blocks for its result and must be called once. `moved` is given away. */
  start<M extends Method>(method: M, args: Args<M>, moved: readonly Uint8Array[] = []): () => Result<M> {
    const id = this.newId();
    this.blocking.port1.postMessage({ id, method, args } satisfies Call, buffersOf(moved));
    return () => outcomeOf(this.waitFor(id));
  }

  /** Makes a call that has no result. */
  tell<M extends Method>(method: M, ...args: Args<M>): void {
    this.blocking.port1.postMessage({ method, args } satisfies Call);
  }

  private waitFor(id: number): Reply {
    for (let missed = 0; ; ) {
      const pulse = Atomics.load(this.signals, PULSE);
      const reply = this.take(id);
      if (reply) return reply;
      if (missed >= MAX_MISSED_HEARTBEATS) this.end();
      if (this.hasEnded) return endedReply(id);
      missed = Atomics.wait(this.signals, PULSE, pulse, HEARTBEAT_MS) === "timed-out" ? missed + 1 : 0;
    }
  }

  private take(id: number): Reply | undefined {
    while (!this.early.has(id)) {
      const reply: Reply | undefined = receiveMessageOnPort(this.blocking.port1)?.message;
      if (!reply) return undefined;
      this.early.set(reply.id, reply);
    }
    const reply = this.early.get(id);
    this.early.delete(id);
    return reply;
  }

  private settle(reply: Reply): void {
    this.awaited.get(reply.id)?.(reply);
    this.awaited.delete(reply.id);
    if (this.awaited.size === 0) this.worker.unref();
  }

  private end(): void {
    Atomics.store(this.signals, HAS_ENDED, 1);
    void this.worker.terminate();
    for (const id of this.awaited.keys()) this.settle(endedReply(id));
  }
}

let current: ClientThread | undefined;

/** This thread's client. One that has ended is replaced, so that a task's next attempt can succeed. */
export function clientThread(): ClientThread {
  if (!current || current.hasEnded) current = new ClientThread();
  current.followEnvironment();
  return current;
}
