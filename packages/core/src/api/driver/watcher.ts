import {
  type ComputeDataset,
  type JobWatcher,
  RddError,
  type SchedulerBackend,
  TaskError,
  type TaskFailure,
} from "@rdd-ts/scheduler/internal";
import { type Detail, type DetailMessage, details } from "../../../../../common/watching.js";
import { stagePlanOf } from "../../planner/stage-plans.js";
import type { Origin } from "../../rdd/operators.js";

/** Tells the report of `rdd run` what a context's events leave out. A context has one only if there is a report. */
export class Watcher implements JobWatcher {
  private isBackendDescribed = false;

  constructor(
    private readonly source: Omit<DetailMessage, "detail">,
    private readonly backend: SchedulerBackend,
  ) {}

  tell(detail: Detail): void {
    details.publish({ ...this.source, detail } satisfies DetailMessage);
  }

  stageKnown(stageId: number, dataset: ComputeDataset): void {
    this.tell({ type: "plan", stageId, plan: stagePlanOf(dataset) });
    if (!this.isBackendDescribed) this.describeBackend();
  }

  taskFailed(taskId: number, failure: TaskFailure): void {
    const { className: name = failure.name, message, location, details, isOurs } = failure;
    this.tell({ type: "taskFault", taskId, fault: { name, message, location, details, isOurs } });
  }

  /** `origin` is the operator that was at work. */
  failed(error: unknown, { label: origin }: Origin): void {
    if (!(error instanceof RddError) || error instanceof TaskError) return;
    this.tell({
      type: "jobFault",
      fault: { name: error.name, message: error.message, origin, isOurs: true },
    });
  }

  /** Not before a stage runs, since asking would start Spark. */
  private describeBackend(): void {
    this.isBackendDescribed = true;
    const { application, knownParallelism, hasRemoteExecutors } = this.backend.capabilities;
    this.tell({ type: "backend", cores: hasRemoteExecutors ? undefined : knownParallelism });
    application().then(
      ({ uiWebUrl }) => uiWebUrl && this.tell({ type: "sparkUi", url: uiWebUrl }),
      () => {},
    );
  }
}
