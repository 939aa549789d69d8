import { subscribe } from "node:diagnostics_channel";
import type { SchedulerEvent } from "@rdd-ts/core";
import { History } from "./history.js";

export interface WatchFlags {
  readonly progress: boolean;
  readonly report?: string;
}

/** What core publishes for each event of each context in the process. */
interface Message {
  readonly context: unknown;
  readonly appName: string;
  readonly event: SchedulerEvent;
}

/** From now on, shows the progress of every job on a terminal, and writes a report at exit if one is wanted. */
export async function watchJobs({ progress, report }: WatchFlags, title = ""): Promise<void> {
  const isLive = progress && process.stderr.isTTY && process.env.TERM !== "dumb";
  if (!isLive && report === undefined) return;
  const histories = new Map<unknown, History>();
  const refresh = isLive ? (await import("./progress.js")).showProgress(histories) : undefined;
  if (report !== undefined)
    (await import("../report/report-at-exit.js")).reportAtExit(report, title, histories);
  subscribe("rdd-ts:events", (message) => {
    const { context, appName, event } = message as Message;
    const history = histories.get(context) ?? new History(appName, report !== undefined);
    histories.set(context, history);
    history.record(event);
    if (event.type === "jobStart" || event.type === "jobEnd") refresh?.();
  });
}
