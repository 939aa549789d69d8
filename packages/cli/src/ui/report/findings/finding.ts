import type { Task } from "../../jobs/history.js";
import type { Markup } from "../html.js";
import type { JobOrStage } from "../names.js";

/** Those of a lower tier come first, and within one those with most time at stake. */
export const TIERS = {
  Failure: 0,
  Stuck: 1,
  Stopped: 1,
  // These may be about the results.
  Warning: 2,
  Retry: 3,
  "Lost executor": 3,
  "Hot key": 3,
  "Join output": 3,
  Skew: 3,
  Slow: 3,
  Spill: 3,
  "Idle cores": 3,
  "Start-up": 3,
  // Nothing needs to change.
  Handled: 4,
} as const;

export type Kind = keyof typeof TIERS;

/** One thing that went wrong or cost time, and what to do about it. */
export interface Finding {
  readonly kind: Kind;
  /** Findings of one kind with the same subject are shown as one. */
  readonly subject: string;
  readonly cause: Markup;
  /** Shown below the cause. */
  readonly evidence?: Markup;
  readonly advice?: Markup;
  /** An estimate of the time that the program would save without it. */
  readonly stakeMs: number;
  /** Set if it is about so few records that only its time could make it matter. */
  readonly isSmall?: boolean;
  readonly place?: JobOrStage;
}

/** A finding about a task that has so many `times` the usual records. */
export interface Skew extends Finding {
  readonly task: Task;
  readonly times: number;
}
