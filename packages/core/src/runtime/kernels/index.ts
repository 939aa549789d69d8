import type { Kernel } from "../kernel.js";
import * as asynchronous from "./asynchronous.js";
import * as elementwise from "./elementwise.js";
import { cogroup, combine, estimateDistinct, groupByKey, join, sort } from "./keyed.js";
import { cartesian, glom, mapPartitions, runOnPartition, zip } from "./partitionwise.js";
import { pipe } from "./pipe.js";
import { read, readSkipped, survey } from "./reading.js";
import * as sampling from "./sampling.js";
import { shuffle } from "./shuffle.js";
import * as sources from "./sources.js";
import * as summaries from "./summaries.js";
import { write } from "./writing.js";

/** Every kernel, by the name that a call gives. The driver imports only the type, which checks each call's arguments. */
export const kernels = {
  ...sources,
  ...elementwise,
  ...sampling,
  ...asynchronous,
  ...summaries,
  ...{ cartesian, glom, mapPartitions, runOnPartition, zip, pipe },
  ...{ shuffle, cogroup, combine, estimateDistinct, groupByKey, join, sort },
  ...{ read, readSkipped, survey, write },
} satisfies Record<string, Kernel>;

export type Kernels = typeof kernels;
