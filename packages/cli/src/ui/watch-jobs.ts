import { subscribe } from "node:diagnostics_channel";
import type { SchedulerEvent } from "@rdd-ts/core";
import { type DetailMessage, details } from "../../../../common/watching.js";
import { History } from "./jobs/history.js";
import { now } from "./jobs/time.js";

export interface WatchFlags {
  readonly progress: boolean;
  readonly report?: string;
  readonly ui?: boolean;
  readonly uiPort?: number;
}

/** What core publishes for each event of each context in the process. */
interface EventMessage extends Omit<DetailMessage, "detail"> {
  readonly event: SchedulerEvent;
}

/** From now on, shows every job as the flags ask: as progress on a terminal, on a live page, and in a report at exit. */
export async function watchJobs({ progress, report, ui, uiPort }: WatchFlags, title = ""): Promise<void> {
  const drawsProgress = progress && process.stderr.isTTY && process.env.TERM !== "dumb";
  const hasPage = report !== undefined || ui === true;
  if (!drawsProgress && !hasPage) return;
  const histories = new Map<unknown, History>();
  const historyOf = ({ context, appName }: EventMessage | DetailMessage): History => {
    const history = histories.get(context) ?? new History(appName, hasPage);
    histories.set(context, history);
    return history;
  };
  const refresh = drawsProgress ? (await import("./jobs/progress.js")).showProgress(histories) : undefined;
  subscribe("rdd-ts:events", (message) => {
    const { event } = message as EventMessage;
    historyOf(message as EventMessage).record(event);
    if (event.type === "jobStart" || event.type === "jobEnd") refresh?.();
  });
  if (!hasPage) return;
  const { run, atEnd, noteStop } = (await import("./jobs/run.js")).followRun(title, histories);
  details.subscribe((message) => {
    const { detail } = message as DetailMessage;
    if (detail.type === "stopping") noteStop();
    else historyOf(message as DetailMessage).details.record(detail, now());
  });
  const save = report === undefined ? [] : (await import("./report/save.js")).reportSaver(report, run);
  const close = ui ? await (await import("./live/server.js")).serveLivePage(run, uiPort) : [];
  atEnd.push(...[save, close].flat());
}
