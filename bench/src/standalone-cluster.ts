import { type ChildProcess, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";

/** A Spark standalone master and its workers, all on loopback. */
export interface StandaloneCluster {
  /** The master's address, `spark://127.0.0.1:PORT`. */
  readonly url: string;
  /** The master's process id, then each worker's. Executors are the workers' children. */
  readonly pids: readonly number[];
  /** Holds a folder for each worker, with its executors' `stdout` and `stderr`. */
  readonly workDir: string;
  /** Ends the daemons and whatever they started, and removes `workDir`. */
  stop(): Promise<void>;
}

export interface ClusterOptions {
  readonly sparkHome: string;
  /** Default 2. */
  readonly workers?: number;
  /** Default 1. */
  readonly coresPerWorker?: number;
  /** What each worker may grant to executors. Default `"4g"`. */
  readonly memoryPerWorker?: string;
  /** The daemons' environment, which executors inherit. Default `process.env`. */
  readonly env?: NodeJS.ProcessEnv;
}

const LOOPBACK = "127.0.0.1";
const START_TIMEOUT_MS = 90_000;

/** Starts a cluster on free ports and resolves once every worker has registered. */
export async function startStandaloneCluster(options: ClusterOptions): Promise<StandaloneCluster> {
  const { sparkHome, workers = 2, coresPerWorker = 1, memoryPerWorker = "4g", env = process.env } = options;
  const workDir = mkdtempSync(join(tmpdir(), "rdd-ts-cluster-"));
  const daemons: ChildProcess[] = [];

  function startDaemon(className: string, args: string[]): ChildProcess {
    const addresses = ["--host", LOOPBACK, "--port", "0", "--webui-port", "0"];
    const daemon = spawn(join(sparkHome, "bin", "spark-class"), [className, ...addresses, ...args], {
      env: {
        ...env,
        SPARK_HOME: sparkHome,
        SPARK_LOCAL_IP: LOOPBACK,
        SPARK_LOCAL_DIRS: workDir,
        // The REST server's port is fixed, so two clusters could not run at once.
        SPARK_MASTER_OPTS: "-Dspark.master.rest.enabled=false",
      },
      stdio: ["ignore", "ignore", "pipe"],
      detached: true, // Leads its own process group, which its executors join.
    });
    daemons.push(daemon);
    return daemon;
  }

  function destroy(): void {
    for (const daemon of daemons.splice(0)) killGroup(daemon);
    rmSync(workDir, { recursive: true, force: true, maxRetries: 5 });
  }

  async function stop(): Promise<void> {
    const running = daemons.filter((d) => d.pid !== undefined && d.exitCode === null && !d.signalCode);
    const exits = running.map((daemon) => once(daemon, "exit"));
    process.off("exit", destroy);
    destroy();
    await Promise.all(exits);
  }

  process.once("exit", destroy);
  try {
    const master = startDaemon("org.apache.spark.deploy.master.Master", []);
    const [, url] = await logged(master, /Starting Spark master at (spark:\/\/\S+)\s[\s\S]*New state: ALIVE/);
    const resources = ["--cores", String(coresPerWorker), "--memory", memoryPerWorker];
    await Promise.all(
      Array.from({ length: workers }, (_, index) => {
        const args = [...resources, "--work-dir", join(workDir, `worker-${index}`), url];
        return logged(startDaemon("org.apache.spark.deploy.worker.Worker", args), /registered with master/);
      }),
    );
    return { url, pids: daemons.flatMap((daemon) => daemon.pid ?? []), workDir, stop };
  } catch (error) {
    await stop();
    throw error;
  }
}

/** Resolves when the daemon's log matches; the rest of its log is then read and dropped. */
function logged(daemon: ChildProcess, pattern: RegExp): Promise<RegExpExecArray> {
  return new Promise((resolve, reject) => {
    let log = "";
    const fail = (cause: string): void =>
      reject(new Error(`a Spark daemon did not start: ${cause}\n${log.slice(-2000)}`));
    const timer = setTimeout(() => fail(`not ready after ${START_TIMEOUT_MS} ms`), START_TIMEOUT_MS).unref();
    daemon.once("error", (error) => fail(error.message));
    daemon.once("close", (code) => fail(`it exited with code ${code}`));
    daemon.stderr?.setEncoding("utf8").on("data", function read(text: string): void {
      log += text;
      const match = pattern.exec(log);
      if (!match) return;
      clearTimeout(timer);
      daemon.stderr?.off("data", read).resume();
      resolve(match);
    });
  });
}

function killGroup({ pid }: ChildProcess): void {
  try {
    if (pid !== undefined) process.kill(-pid, "SIGKILL");
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code !== "ESRCH") throw error;
  }
}
