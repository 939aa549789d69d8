import type { RecordModel } from "@rdd-ts/input-format/internal";
import { describeClass, resolveClass } from "@rdd-ts/scheduler/internal/executor";
import { type Codec, createCodec } from "./index.js";
import { kindOf } from "./kinds.js";

/** The codec for all that moves between the processes of one program. A class travels with its instances. */
export const codec: Codec = createCodec({ describe: describeClass, resolve: resolveClass });

export function encodeValue(value: unknown): Uint8Array {
  return codec.encode([value]);
}

export function decodeValue<T>(bytes: Uint8Array): T {
  return codec.decode(bytes)[0] as T;
}

export const recordModel: RecordModel = {
  kindOf,
  codec: (classes) => (classes ? createCodec(classes) : codec),
};
