export { DistinctCounter, type DistinctCounterState } from "./distinct/distinct-counter.js";
export { compareKeys, type Ordering } from "./keys/compare.js";
export { keysEqual } from "./keys/equal.js";
export { hashCode } from "./keys/hash-code.js";
export { seededHash } from "./keys/seeded-hash.js";
export { HashPartitioner } from "./partitioning/hash-partitioner.js";
export type { Partitioner } from "./partitioning/partitioner.js";
export {
  type RangeOptions,
  type RangeOrder,
  RangePartitioner,
} from "./partitioning/range-partitioner.js";
export type { KeySampler, ResampleRequest, Sketch, SketchRequest } from "./partitioning/range-sampling.js";
export { JavaRandom, partitionSeeds } from "./random/java-random.js";
export type { Seed } from "./random/seed.js";
export { XORShiftRandom } from "./random/xorshift-random.js";
export { Reservoir } from "./sampling/reservoir.js";
export { bernoulliSampler, cellSampler, poissonSampler, type Sampler } from "./sampling/samplers.js";
export { stratifiedSampler } from "./sampling/stratified.js";
export { takeSampleFraction } from "./sampling/take-sample-fraction.js";
