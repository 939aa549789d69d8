import { onExit } from "signal-exit";
import { type SparkWait, sparkWaits } from "../../../../../common/spark-waits.js";
import { grouped, shortened } from "../format.js";
import { printable } from "../printable.js";
import { paint } from "../terminal/drawing.js";
import { LiveArea } from "../terminal/live-area.js";
import type { History, Stage } from "./history.js";
import { lengthOf, now } from "./time.js";

const FRAME_MS = 100;
const MAX_LINES = 8;

function stageLine(stage: Stage, columns: number): string {
  const { wanted, running, succeeded, failed } = stage.count;
  const width = columns < 70 ? 8 : 20;
  const filled = Math.min(width, Math.floor((width * succeeded) / (wanted || 1)));
  const label = `Stage ${stage.id}`.padEnd(8);
  const tasks = `${grouped(succeeded)}/${grouped(wanted)}`.padStart(9);
  const seconds = `${(lengthOf(stage) / 1000).toFixed(1)}s`.padStart(6);
  const state = [stage.outcome ? "" : `${running} running`, failed > 0 ? `${failed} failed` : ""].filter(
    Boolean,
  );
  const text = `${tasks} ${seconds}  ${printable(stage.name)}${state.length > 0 ? ` (${state.join(", ")})` : ""}`;
  const done = paint(stage.outcome ? "green" : "cyan", "█".repeat(filled), process.stderr);
  const left = paint("dim", "░".repeat(width - filled), process.stderr);
  return `${label} ${done}${left} ${shortened(text, Math.max(2, columns - label.length - width - 3))}`;
}

interface Wait {
  readonly text: string;
  readonly start: number;
}

function waitLine(wait: Wait): string {
  const line = `${printable(wait.text)} (${Math.floor(lengthOf(wait) / 1000)}s)`;
  return shortened(line, (process.stderr.columns || 80) - 1);
}

/** The stages of the running jobs. Those that are finished give way first. */
function frame(histories: Iterable<History>): string[] {
  const jobs = [...histories].flatMap(({ running }) => [...running.values()]);
  const stages = jobs
    .flatMap((job) => [...job.stages.values()])
    .filter(({ outcome }) => outcome !== "skipped");
  const active = stages.filter(({ outcome }) => !outcome).slice(0, MAX_LINES);
  const finished = stages.filter(({ outcome }) => outcome);
  const shown = [...finished.slice(Math.max(0, finished.length + active.length - MAX_LINES)), ...active];
  return shown.map((stage) => stageLine(stage, process.stderr.columns || 80));
}

/** Draws running stages on stderr, and what Spark waits for. Call the function it returns whenever a job starts or ends. */
export function showProgress(histories: ReadonlyMap<unknown, History>): () => void {
  const area = new LiveArea();
  let shown: { timer: NodeJS.Timeout; removeExitHook: () => void } | undefined;
  const waits = new Map<object, Wait>();
  const draw = (): void => area.draw([...frame(histories.values()), ...[...waits.values()].map(waitLine)]);
  const refresh = (): void => {
    const isBusy = waits.size > 0 || [...histories.values()].some(({ running }) => running.size > 0);
    if (isBusy) {
      shown ??= {
        timer: setInterval(draw, FRAME_MS).unref(),
        removeExitHook: onExit(() => area.clear()),
      };
    } else if (shown) {
      clearInterval(shown.timer);
      shown.removeExitHook();
      shown = undefined;
      area.clear();
    }
  };
  sparkWaits.subscribe((message) => {
    const { application, text } = message as SparkWait;
    if (text === undefined) waits.delete(application);
    else waits.set(application, { start: now(), ...waits.get(application), text });
    refresh();
  });
  return refresh;
}
