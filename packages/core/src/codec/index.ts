export { type Codec, createCodec } from "./codec.js";
export { copierFor, copyValue, receiverFor, restoreConstants } from "./copy.js";
export { estimateHeapSize, estimateSize, SLOT_BYTES } from "./estimate-size.js";
export { type FlatColumn, type FlatPairs, itemReader } from "./flat-pairs.js";
export { forgetClasses, isConstant } from "./instances.js";
export { type Serializer, useSerializers } from "./serializers.js";
export type { Latin1Strings, StringRun } from "./strings.js";
export type { ClassRegistry } from "./tags.js";
