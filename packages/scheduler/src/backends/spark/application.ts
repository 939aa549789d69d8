import { EventEmitter, once, setMaxListeners } from "node:events";
import { rmSync } from "node:fs";
import { type SparkWait, sparkWaits } from "../../../../../common/spark-waits.js";
import type { PackageLocation } from "../../closures/format.js";
import { SparkError } from "../../errors.js";
import type { UntimedEvent } from "../../events/events.js";
import type { Frame } from "../../executor/protocol/frames.js";
import type { Dataset } from "../../plan/dataset.js";
import type { Job, JobResult } from "../../plan/job.js";
import type { ApplicationFacts } from "../backend.js";
import { bridgeJar } from "./bridge-jar.js";
import { BridgeProcess } from "./bridge-process.js";
import { Bundles } from "./bundles.js";
import { type ClusterState, exited, noExecutor, notStarted } from "./cluster-failures.js";
import { describeWait } from "./describe-wait.js";
import { Executors } from "./executors.js";
import type { Installation } from "./installation.js";
import { JobRunner } from "./job-runner.js";
import type { BridgeMessage, Command } from "./messages.js";
import { LOG_PROPERTY, type SparkOptions } from "./options.js";
import { probeMaster } from "./probe-master.js";
import { countIn } from "./properties.js";
import { RemotePlan } from "./remote-plan.js";
import { writeProperties } from "./secret-properties.js";
import type { Submission } from "./submission.js";
import { ContainerLimits } from "./yarn/container-limits.js";
import { checkHadoopConfDir } from "./yarn/failures.js";
import type { YarnReport } from "./yarn/report.js";

export interface ApplicationContext {
  readonly options: SparkOptions;
  readonly installation: Installation;
  readonly submission: Submission;
  readonly unpersisted: WeakSet<Dataset>;
  /** The npm packages that the program has used so far. */
  knownPackages(): PackageLocation[];
  emit(event: UntimedEvent): void;
}

/** One run of the bridge, from `spark-submit` until it is stopped or lost. It starts when first asked for something. */
export class Application {
  readonly plan: RemotePlan;
  readonly executors: Executors = new Executors();
  private readonly jobs: JobRunner;
  private readonly bundles: Bundles;
  private readonly limits: ContainerLimits;
  /** Emits `heard` for any message, `ready`, and each reply under the id of its call. */
  private readonly answers = new EventEmitter().setMaxListeners(0);
  private readonly life = new AbortController();
  private bridge: BridgeProcess | undefined;
  private state: "new" | "starting" | "ready" = "new";
  private facts: ApplicationFacts | undefined;
  private yarn: YarnReport | undefined;
  private closing: Promise<void> | undefined;
  private watchdog: NodeJS.Timeout | undefined;
  private waiters = 0;
  /** Those of the waiters that need an executor. */
  private workers = 0;
  private lastCallId = 0;

  constructor(private readonly context: ApplicationContext) {
    // Each call under way listens, and a commit makes many at once.
    setMaxListeners(0, this.life.signal);
    const send = (command: Command, body?: Uint8Array): void => this.bridge?.send(command, body);
    this.bundles = new Bundles(context.options);
    this.limits = new ContainerLimits(context.submission.container);
    this.plan = new RemotePlan(send, context.unpersisted);
    this.jobs = new JobRunner({ ...context, plan: this.plan, send });
  }

  get isOver(): boolean {
    return this.life.signal.aborted;
  }

  run(jobId: number, job: Job): Promise<JobResult> {
    return this.use(1, job.signal, () => {
      const path = this.bundles.add(job.packages ?? [], job.files ?? []);
      if (path) this.bridge?.send({ type: "bundle", path });
      return this.jobs.run(jobId, job, this.bundles.count);
    });
  }

  call(method: string, args: readonly unknown[]): Promise<unknown> {
    return this.use(0, undefined, async () => {
      const id = ++this.lastCallId;
      this.bridge?.send({ type: "call", id, method, args });
      const [{ value, error }] = await once(this.answers, String(id), { signal: this.life.signal });
      if (error !== undefined) throw new SparkError(error);
      return value;
    });
  }

  describe(): Promise<ApplicationFacts> {
    return this.use(0, undefined, async () => this.facts as ApplicationFacts);
  }

  /** The cores that a standalone master gives it. */
  cores(): Promise<number> {
    const { conf, executorSeconds } = this.context.submission;
    const most = countIn(conf, "spark.cores.max") ?? Number.POSITIVE_INFINITY;
    return this.use(1, undefined, () =>
      this.executors.settled(most, executorSeconds * 1000, this.life.signal),
    );
  }

  /** Fails whatever is waiting with `reason`, and ends the bridge. */
  close(reason: unknown): Promise<void> {
    this.life.abort(reason);
    this.jobs.close(reason);
    this.watch();
    this.closing ??= Promise.resolve(this.bridge?.stop()).then(() => this.bundles.remove());
    return this.closing;
  }

  /** Keeps the process alive for some work, which starts once Spark has. */
  private async use<T>(workers: number, signal: AbortSignal | undefined, work: () => Promise<T>): Promise<T> {
    const since = performance.now();
    this.waiters++;
    this.workers += workers;
    this.watch();
    try {
      if (this.state === "new") this.start().catch((error) => this.close(error));
      const ended = AbortSignal.any(signal ? [signal, this.life.signal] : [this.life.signal]);
      if (this.state !== "ready") await once(this.answers, "ready", { signal: ended });
      ended.throwIfAborted();
      return await work();
    } catch (error) {
      signal?.throwIfAborted();
      throw this.limits.explain(this.isOver ? this.life.signal.reason : error, since);
    } finally {
      this.waiters--;
      this.workers -= workers;
      this.watch();
    }
  }

  private async start(): Promise<void> {
    const { options, installation, submission } = this.context;
    this.state = "starting";
    if (submission.cluster.mode === "standalone") await probeMaster(options.master, this.life.signal);
    if (submission.cluster.mode === "yarn") checkHadoopConfDir(installation.hadoopConfDir);
    const jar = await bridgeJar(installation, this.life.signal);
    this.life.signal.throwIfAborted();
    const hasSecrets = Object.keys(submission.secrets).length > 0;
    const file = hasSecrets
      ? writeProperties(this.bundles.folder, installation.defaultsText, submission.secrets)
      : undefined;
    // Spark has read it by the time the bridge speaks, which may be long before YARN starts the application.
    if (file) this.answers.once("heard", () => rmSync(file, { force: true }));
    const cached = submission.cluster.mode === "yarn" ? this.bundles.cache(this.context.knownPackages()) : [];
    const bridge = new BridgeProcess(
      installation.launcher,
      submission.arguments(jar, file, cached),
      submission.conf[LOG_PROPERTY],
      {
        onFrame: (frame) => this.receive(frame),
        onLog: (line) => {
          this.executors.readLog(line);
          this.limits.read(line);
        },
      },
    );
    this.bridge = bridge;
    this.watch();
    const how = await bridge.exited;
    throw new SparkError(exited(this.cluster, how, bridge.lastWords) + bridge.lastWords);
  }

  private receive(frame: Frame<BridgeMessage>): void {
    const { message } = frame;
    this.answers.emit("heard");
    if (message.type === "ready") {
      this.state = "ready";
      this.facts = { applicationId: message.applicationId, uiWebUrl: message.uiWebUrl };
      this.stopWatchdog();
      this.answers.emit("ready");
    } else if (message.type === "reply") {
      this.answers.emit(String(message.id), message);
    } else if (message.type === "question") {
      const value = this.context.options.answer?.(JSON.parse(message.args)[0] as never);
      this.bridge?.send({ type: "answer", id: message.id, reply: JSON.stringify({ type: "reply", value }) });
    } else if (message.type === "executorAdded") {
      this.executors.add(message.executor, message.cores);
    } else if (message.type === "executorLost") {
      this.limits.read(message.reason);
      if (this.executors.remove(message.executor, message.reason)) this.context.emit(message);
    } else if (message.type === "yarn") {
      this.yarn = message;
    } else {
      this.jobs.receive(frame);
      return;
    }
    this.watch();
  }

  /** Holds the process while anything waits, and times any wait that Spark itself would never end. */
  private watch(): void {
    this.bridge?.hold(this.waiters > 0 || this.isOver);
    const isStalled =
      this.state === "ready" ? this.workers > 0 && this.executors.total === 0 : this.waiters > 0;
    const text = isStalled && !this.isOver ? describeWait(this.cluster) : undefined;
    sparkWaits.publish({ application: this, text } satisfies SparkWait);
    if (isStalled && this.bridge && !this.isOver) {
      const { masterSeconds, executorSeconds } = this.context.submission;
      const seconds = this.state === "ready" ? executorSeconds : masterSeconds;
      this.watchdog ??= setTimeout(() => this.giveUp(seconds), seconds * 1000);
    } else {
      this.stopWatchdog();
    }
  }

  private stopWatchdog(): void {
    clearTimeout(this.watchdog);
    this.watchdog = undefined;
  }

  private giveUp(seconds: number): void {
    const cause = (this.state === "ready" ? noExecutor : notStarted)(this.cluster, seconds);
    void this.close(new SparkError(cause + this.bridge?.lastWords));
  }

  private get cluster(): ClusterState {
    const { options, submission } = this.context;
    const { applicationId } = this.facts ?? {};
    return { master: options.master, mode: submission.cluster.mode, applicationId, yarn: this.yarn };
  }
}
