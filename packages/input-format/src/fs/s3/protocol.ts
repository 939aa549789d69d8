// What a thread and its S3 worker say to each other.
import type { MessagePort } from "node:worker_threads";
import type { Location } from "./location.js";

export interface ObjectVersion {
  readonly length: number;
  /** The ETag. */
  readonly tag: string;
}

export interface ObjectSummary extends ObjectVersion {
  readonly key: string;
  readonly modificationTime: number | undefined;
}

export interface Keys {
  readonly objects: ObjectSummary[];
  /** Each ends in a slash. */
  readonly folders: string[];
}

export interface UploadRef extends Location {
  readonly id: string;
}

/** The next bytes of a download. There are none at its end. */
export interface Delivery {
  readonly chunks: Uint8Array[];
  readonly version: ObjectVersion;
}

/** The calls that the worker answers. */
export interface Operations {
  /** Takes the caller's environment for all later calls. */
  configure(env: NodeJS.ProcessEnv): void;
  head(at: Location): ObjectSummary | undefined;
  /** The keys that start so: at any `depth`, up to the next slash, or just one of them. */
  list(prefix: Location, depth: "all" | "level" | "first"): Keys;
  put(at: Location, bytes: Uint8Array, ifAbsent: boolean): boolean;
  /** At most 1,000 keys of one bucket. */
  deleteKeys(near: Location, keys: readonly string[]): void;
  /** `mark` goes into the object's metadata, to tell it from another writer's. */
  beginUpload(at: Location, mark: string): string;
  uploadPart(upload: UploadRef, partNumber: number, bytes: Uint8Array): string;
  completeUpload(upload: UploadRef, parts: readonly string[], mark: string, ifAbsent: boolean): boolean;
  abortUpload(upload: UploadRef): void;
  /** Never fails, and gives up after a few seconds. */
  abortInHaste(uploads: readonly UploadRef[]): void;
  listUploads(prefix: Location): { key: string; id: string; began: number }[];
  /** Starts to fetch `[from, to)`, of `version` if that is known. */
  download(id: number, at: Location, from: number, to: number, version: ObjectVersion | undefined): void;
  pull(id: number): Delivery;
  endDownload(id: number): void;
}

export type Method = keyof Operations;

export interface Call {
  /** A call without one gets no reply. */
  readonly id?: number;
  readonly method: Method;
  readonly args: unknown[];
}

/** Only words cross over, since the SDK's errors hold requests and answers, and so secrets. */
export interface Failure {
  readonly message: string;
  readonly isPermanent: boolean;
}

export interface Reply {
  readonly id: number;
  readonly value?: unknown;
  readonly failure?: Failure;
}

export interface WorkerSetup {
  /** For callers that block, and for those that await. */
  readonly ports: readonly [blocking: MessagePort, awaiting: MessagePort];
  /** Shared memory, with the slots below. */
  readonly signals: Int32Array;
}

/** Counts replies and heartbeats. A blocked caller waits for it to change. */
export const PULSE = 0;
export const HAS_ENDED = 1;
export const HEARTBEAT_MS = 1000;
