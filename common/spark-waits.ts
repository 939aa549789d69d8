import { type Channel, channel } from "node:diagnostics_channel";

export interface SparkWait {
  readonly application: object;
  /** What holds the program up, or `undefined` once nothing does. */
  readonly text: string | undefined;
}

/** Tells the command line why no task runs yet. It is no part of the API. */
export const sparkWaits: Channel = channel("rdd-ts:spark-waits");
