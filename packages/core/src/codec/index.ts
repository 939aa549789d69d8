export { type Codec, createCodec } from "./codec.js";
export { copyValue } from "./copy.js";
export { estimateSize } from "./estimate-size.js";
export type { ClassRegistry } from "./tags.js";
