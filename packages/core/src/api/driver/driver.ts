import { channel } from "node:diagnostics_channel";
import {
  createBackend,
  type JobLabels,
  type SchedulerBackend,
  type SchedulerEvent,
  timed,
} from "@rdd-ts/scheduler/internal";
import { exitOnBrokenPipe } from "../../../../../common/broken-pipe.js";
import { details } from "../../../../../common/watching.js";
import { type ExecutorSetup, shipSetup } from "../../rdd/executor-setup.js";
import { type Action, type Origin, originOf } from "../../rdd/operators.js";
import type { PermitRequest } from "../../runtime/async/permit-format.js";
import { disposeValues } from "../../runtime/per-executor-values.js";
import type { UploadNotice } from "../../runtime/saving/write-args.js";
import { useRecordOptions } from "../../runtime/setup.js";
import { checkArgument, checkOptions } from "../arguments.js";
import { AddedFiles } from "../files/added-files.js";
import type { ActionOptions } from "../types.js";
import { findScript } from "./executor-script.js";
import { JobGroups } from "./job-groups.js";
import { LargeCaptures } from "./large-captures.js";
import { RateLimits } from "./rate-limits.js";
import type { Settings } from "./settings.js";
import { UploadLedgers } from "./upload-ledger.js";
import { Warnings } from "./warnings.js";
import { Watcher } from "./watcher.js";

/** One call of an action, which may take several jobs. */
export interface Run {
  readonly driver: Driver;
  readonly origin: Origin;
  readonly signal: AbortSignal;
  /** Kept because Node lets a time-out signal be collected while only a combined signal refers to it. */
  readonly options: ActionOptions;
  readonly labels: JobLabels;
}

/** Lets a tool such as `rdd run` watch every context of a program that it did not write. */
const allEvents = channel("rdd-ts:events");

let unstopped = 0;

/** The state behind a `SparkContext`, which its RDDs share. */
export class Driver {
  readonly backend: SchedulerBackend;
  readonly warnings: Warnings;
  readonly largeCaptures: LargeCaptures;
  readonly setup: ExecutorSetup | undefined;
  readonly watcher: Watcher | undefined;
  readonly listeners = new Set<(event: SchedulerEvent) => void>();
  readonly jobGroups = new JobGroups();
  readonly uploadLedgers = new UploadLedgers();
  readonly files: AddedFiles;
  nextRddId = 0;
  checkpointDir: string | undefined;
  private cancellation = new AbortController();
  private readonly undoRecordOptions: () => void;
  private stopping: Promise<void> | undefined;

  constructor(
    readonly settings: Settings,
    /** The `SparkContext` that the user holds. */
    readonly front: unknown,
  ) {
    // Not a number: the ESM and CommonJS builds may both be loaded, and each would count from 0.
    const context = Symbol("context");
    const onEvent = (event: SchedulerEvent): void => {
      allEvents.publish({ context, appName: settings.appName, event });
      for (const listener of this.listeners) listener(event);
    };
    const executorScript = findScript("executor.cjs");
    const launcherScript = findScript("launcher.cjs");
    exitOnBrokenPipe();
    const rateLimits = new RateLimits();
    const answer = (question: PermitRequest | UploadNotice): unknown =>
      "save" in question ? this.uploadLedgers.note(question) : rateLimits.exchange(question);
    this.backend = createBackend({ ...settings, executorScript, launcherScript, onEvent, answer });
    this.undoRecordOptions = useRecordOptions(settings);
    try {
      // After the backend, which decides whether a mock may be sent, and the serializers, which a class's constants need.
      this.setup = shipSetup(settings);
    } catch (error) {
      this.undoRecordOptions();
      throw error;
    }
    if (details.hasSubscribers)
      this.watcher = new Watcher({ context, appName: settings.appName }, this.backend);
    this.warnings = new Warnings((event) => onEvent(timed(event)));
    this.largeCaptures = new LargeCaptures(this.warnings);
    this.files = new AddedFiles(this.backend, this.warnings);
    unstopped++;
  }

  /** The last context to stop also disposes of the `perExecutor` values that this process made for itself. */
  stop(): Promise<void> {
    this.watcher?.tell({ type: "stopping" });
    this.files.forget();
    this.stopping ??= this.backend.stop().finally(async () => {
      this.undoRecordOptions();
      if (--unstopped === 0) await disposeValues();
    });
    return this.stopping;
  }

  /** Call it before the first `await` of an action. */
  start(operator: Action, options: ActionOptions = {}, otherOptions: readonly string[] = []): Run {
    checkOptions(operator, options, [...otherOptions, "signal"]);
    const { signal } = options;
    checkArgument(
      signal === undefined || signal instanceof AbortSignal,
      operator,
      "signal",
      "an AbortSignal",
      signal,
    );
    signal?.throwIfAborted();
    const { labels, signal: ofGroup } = this.jobGroups.join();
    const combined = AbortSignal.any([signal ?? [], ofGroup ?? [], this.cancellation.signal].flat());
    return { driver: this, origin: originOf(operator), signal: combined, options, labels };
  }

  cancelAll(): void {
    const { cancellation } = this;
    this.cancellation = new AbortController();
    cancellation.abort(new DOMException("The job was cancelled.", "AbortError"));
  }
}
