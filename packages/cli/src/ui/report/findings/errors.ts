// Each distinct error of a run: of its tasks, its jobs, its executors and the driver's own code.

import { isAbsolute, relative } from "node:path";
import type { Fault } from "../../../../../../common/watching.js";
import { abridged, counted } from "../../format.js";
import type { Task } from "../../jobs/history.js";
import type { Run } from "../../jobs/run.js";
import { lengthOf } from "../../jobs/time.js";
import { groupsOf, sum } from "../../statistics.js";
import { code, html, type Markup } from "../html.js";
import type { Entry, Place } from "../names.js";
import { attemptsOf, failuresIn, hasSucceeded } from "../task-metrics.js";
import type { Finding } from "./finding.js";

const SHOWN_LENGTH = 400;
const MAX_LENGTH = 20_000;
const MAX_MESSAGES = 20;
const START = process.cwd();

interface Failed {
  readonly place: Place;
  readonly task: Task;
  readonly fault: Fault;
  /** Whether its partition never succeeded, in a job that failed. */
  readonly isFatal: boolean;
}

function shownLocation(location: string): string {
  const near = isAbsolute(location) ? relative(START, location) : location;
  return near.startsWith("..") ? location : near;
}

function heading({ name, location, origin }: Fault): Markup {
  const place =
    location === undefined
      ? origin && html` from ${code(origin)}`
      : html` at ${code(shownLocation(location))}`;
  return html`<b>${abridged(name, 100)}</b>${place}`;
}

function textOf({ message, details = [] }: Fault): string {
  return [message, ...details].join("\n");
}

function messageBox(fault: Fault, room: number): Markup {
  const { message, details = [] } = fault;
  const brief = [message, ...details.slice(0, 3)].map((line) => abridged(line, SHOWN_LENGTH)).join("\n");
  const whole = abridged(textOf(fault), room * MAX_LENGTH);
  return html`<pre>${brief}</pre>
    ${whole.length > brief.length && html`<details><summary>More of the message</summary><pre>${whole}</pre></details>`}`;
}

/** One line may throw a different message for each record. */
function messagesOf(faults: readonly Fault[], room: number): Markup {
  const [first, ...others] = groupsOf(faults.toReversed(), ({ message }) => message).map(
    ([latest]) => latest,
  );
  const shown = others.slice(0, Math.ceil(room * MAX_MESSAGES));
  const summary = `${counted(others.length, "other message")}${shown.length < others.length ? `, the last ${shown.length} shown` : ""}`;
  return html`${messageBox(first, room)}
    ${others.length > 0 && html`<details><summary>${summary}</summary>${shown.map((each) => html`<pre>${abridged(textOf(each), SHOWN_LENGTH)}</pre>`)}</details>`}`;
}

function adviceFor({ isOurs, location, message }: Fault, isFatal: boolean): Markup | undefined {
  if (isOurs) return undefined;
  if (location === undefined && message.includes("its timeoutMs"))
    return html`Give ${code("mapAsync")} a larger ${code("timeoutMs")} if calls may take this long, or more ${code("retries")} if only some do.`;
  const line = location === undefined ? "the function" : "that line";
  if (isFatal)
    return html`Have ${line} deal with this case, or ${code("filter")} such records out before it.`;
  return html`Each failure throws away the work of a whole partition. Catch the error at ${line} and try again there, or make the
    call in ${code("mapAsync")} with ${code("retries")}.`;
}

function failedAttempts(place: Place): Failed[] {
  const failures = failuresIn(place.stage.tasks);
  if (failures.length === 0) return [];
  const done = new Set(
    attemptsOf(place.stage)
      .filter(hasSucceeded)
      .map(({ partition }) => partition),
  );
  return failures.map((task) => ({
    place,
    task,
    fault: task.fault ?? { name: "Error", message: task.error ?? "", isOurs: true },
    isFatal: place.job.outcome === "failed" && !done.has(task.partition),
  }));
}

function taskFinding(alike: readonly Failed[], room: number): Finding {
  const { place, task, fault, isFatal } = alike.findLast((each) => each.isFatal) ?? alike[alike.length - 1];
  const jobs = new Set(alike.map((each) => each.place.job)).size;
  const cause = html`${heading(fault)} failed ${counted(alike.length, "attempt")}${jobs > 1 && ` in ${jobs} jobs`}, the last at partition
    ${task.partition}${!isFatal && place.job.outcome === "succeeded" && ". The job went on and succeeded"}.`;
  return {
    kind: isFatal ? "Failure" : "Retry",
    subject: identityOf(fault),
    cause,
    evidence: messagesOf([...alike.map((each) => each.fault), fault], room),
    advice: adviceFor(fault, isFatal),
    stakeMs: sum(alike.map((each) => lengthOf(each.task))),
    place,
  };
}

/** Errors are alike if one line throws them, or if they have no line and differ only in numbers. */
function identityOf({ name, location, message }: Fault): string {
  return `${name} ${location ?? message.slice(0, SHOWN_LENGTH).replace(/\d+/g, "")}`;
}

function plainFinding(fault: Fault, what: string, room: number, stakeMs: number): Finding {
  const cause = html`${heading(fault)} ${what}.`;
  return {
    kind: "Failure",
    subject: `${what} ${identityOf(fault)}`,
    cause,
    evidence: messageBox(fault, room),
    stakeMs,
  };
}

function driverFindings(run: Run, entries: readonly Entry[], room: number): Finding[] {
  const jobErrors = new Set(entries.map(({ job }) => job.outcome === "failed" && job.error));
  const what = run.caught
    ? "was the last error that the driver caught before it exited"
    : "was thrown in the driver, outside any task";
  return (run.caught ? [run.caught] : run.faults)
    .filter(({ name, message }) => name !== "TaskError" && !jobErrors.has(message))
    .map((fault) => {
      const [told] = [...run.histories.values()].flatMap(
        ({ details }) => details.jobFaults.get(fault.message) ?? [],
      );
      return plainFinding({ ...fault, origin: told?.origin }, what, room, lengthOf(run));
    });
}

const UNSEEN_ERROR: Finding = {
  kind: "Failure",
  subject: "",
  cause: html`The exit code was not 0, but no job failed and no error of the driver was seen.`,
  advice: html`If the program caught an error, have it ${code("throw")} that again, and the error will be shown here.`,
  stakeMs: 0,
};

/** `room` is 1, or less to shorten long messages. */
export function errorFindings(run: Run, entries: readonly Entry[], room: number): Finding[] {
  const failed = entries.flatMap((entry) =>
    [...entry.job.stages.values()].flatMap((stage) => failedAttempts({ ...entry, stage })),
  );
  const byJob = new Map(groupsOf(failed, ({ place }) => place.job).map((each) => [each[0].place.job, each]));
  const ofJobs = entries.flatMap((entry) => {
    const { outcome, error = "" } = entry.job;
    const isOfTask = byJob
      .get(entry.job)
      ?.some(({ fault, isFatal }) => isFatal && error.includes(fault.message));
    if (outcome !== "failed" || isOfTask) return [];
    const fault = entry.history.details.jobFaults.get(error) ?? { name: "Error", message: error };
    return { ...plainFinding(fault, "failed the job", room, lengthOf(entry.job)), place: entry };
  });
  const said = new Set(failed.map(({ fault }) => fault.message));
  const lost = [...run.histories.values()]
    .flatMap(({ lostExecutors }) => lostExecutors.filter(({ reason }) => !said.has(reason)))
    .map(({ executor, reason }): Finding => {
      const fault = { name: "", message: reason };
      const cause = html`Executor ${executor} was lost, with what it had cached.`;
      return {
        kind: "Lost executor",
        subject: identityOf(fault),
        cause,
        evidence: messageBox(fault, room),
        stakeMs: 0,
      };
    });
  const ofTasks = groupsOf(failed, ({ fault }) => identityOf(fault)).map((alike) => taskFinding(alike, room));
  const all = [...ofTasks, ...ofJobs, ...driverFindings(run, entries, room), ...lost];
  const isUnexplained = run.outcome === "failed" && all.every(({ kind }) => kind !== "Failure");
  return isUnexplained ? [UNSEEN_ERROR, ...all] : all;
}
