// The script of the thread that client-thread.ts starts. It answers the calls of protocol.ts.
import { type MessagePort, workerData } from "node:worker_threads";
import { InputError } from "../../../errors.js";
import { buffersOf } from "../../release.js";
import {
  type Call,
  type Delivery,
  HAS_ENDED,
  HEARTBEAT_MS,
  type Method,
  type Operations,
  PULSE,
  type Reply,
  type WorkerSetup,
} from "../protocol.js";
import { deleteKeys, head, list } from "./objects.js";
import { RangeStream } from "./range-stream.js";
import { configure } from "./requests.js";
import {
  abortInHaste,
  abortUpload,
  beginUpload,
  completeUpload,
  listUploads,
  put,
  uploadPart,
} from "./uploads.js";

/** Of those that the driver awaits, which may be thousands. A task limits its own. */
const CALLS_AT_ONCE = 32;

type Handlers = {
  [M in Method]: (
    ...args: Parameters<Operations[M]>
  ) => ReturnType<Operations[M]> | Promise<ReturnType<Operations[M]>>;
};

const { ports, signals } = workerData as WorkerSetup;
const streams = new Map<number, RangeStream>();

const handlers: Handlers = {
  configure,
  head,
  list,
  put,
  deleteKeys,
  beginUpload,
  uploadPart,
  completeUpload,
  abortUpload,
  abortInHaste,
  listUploads,
  download: (id, ...range) => void streams.set(id, new RangeStream(...range)),
  pull: (id) => (streams.get(id) as RangeStream).pull(),
  endDownload(id: number): void {
    streams.get(id)?.close();
    streams.delete(id);
  },
};

function pulse(): void {
  Atomics.add(signals, PULSE, 1);
  Atomics.notify(signals, PULSE);
}

async function answer(port: MessagePort, { id, method, args }: Call): Promise<void> {
  let reply: Omit<Reply, "id">;
  try {
    reply = { value: await Reflect.apply(handlers[method], undefined, args) };
  } catch (error) {
    reply = { failure: { message: (error as Error).message, isPermanent: error instanceof InputError } };
  }
  if (id === undefined) return;
  const moved = method === "pull" ? (reply.value as Delivery | undefined)?.chunks : undefined;
  port.postMessage({ id, ...reply } satisfies Reply, buffersOf(moved ?? []));
  pulse();
}

const [blocking, awaiting] = ports;
const waiting = new Set<Call>();
let running = 0;

async function answerInTurn(): Promise<void> {
  running++;
  for (const call of waiting) {
    waiting.delete(call);
    await answer(awaiting, call);
  }
  running--;
}

blocking.on("message", (call: Call) => answer(blocking, call));
awaiting.on("message", (call: Call) => {
  waiting.add(call);
  if (running < CALLS_AT_ONCE) answerInTurn();
});
setInterval(pulse, HEARTBEAT_MS);
process.on("exit", () => {
  Atomics.store(signals, HAS_ENDED, 1);
  pulse();
});
