import { execFile, spawnSync } from "node:child_process";
import { mkdtempSync, readFileSync, realpathSync } from "node:fs";
import { tmpdir, userInfo } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { promisify } from "node:util";
import { WebHdfs } from "./web-hdfs.js";

const SCRIPT = fileURLToPath(new URL("../../.ci/hadoop", import.meta.url));

/** What the ResourceManager tells of an application. */
export interface YarnApplication {
  readonly id: string;
  readonly name: string;
  readonly queue: string;
  readonly state: string;
  readonly finalStatus: string;
  readonly diagnostics: string;
  readonly runningContainers: number;
}

function inFolder(folder: string): { env: NodeJS.ProcessEnv } {
  return { env: { ...process.env, RDD_TS_HADOOP: folder } };
}

async function runScript(folder: string, ...args: string[]): Promise<string> {
  return (await promisify(execFile)(SCRIPT, args, inFolder(folder))).stdout;
}

function newFolder(): string {
  const folder = mkdtempSync(join(realpathSync(tmpdir()), "hadoop-"));
  process.once("exit", () => spawnSync(SCRIPT, ["stop"], inFolder(folder)));
  return folder;
}

/** The daemons that `.ci/hadoop` has started in a folder. */
export class HadoopCluster {
  /** The address of each worker. The first two share a rack. */
  readonly hosts: readonly string[];
  /** `hdfs://HOST:PORT` */
  readonly url: string;
  readonly hdfs: WebHdfs;
  /** What a Spark driver needs in its environment. */
  readonly env: Readonly<Record<string, string>>;
  private readonly master: string;

  constructor(readonly folder: string) {
    const conf = join(folder, "conf");
    this.hosts = readFileSync(join(conf, "workers"), "utf8").trim().split("\n");
    [this.url] = readFileSync(join(conf, "core-site.xml"), "utf8").match(/hdfs:[^<]+/) as RegExpMatchArray;
    this.master = new URL(this.url).hostname;
    this.hdfs = new WebHdfs(`http://${this.master}:9870`, userInfo().username);
    this.env = { HADOOP_CONF_DIR: conf, SPARK_LOCAL_IP: "127.0.0.1" };
  }

  /** Starts a new cluster, which ends with this process at the latest; or whichever daemons of a folder are down. */
  static async start(folder = newFolder()): Promise<HadoopCluster> {
    await runScript(folder, "start");
    return new HadoopCluster(folder);
  }

  /** Runs `.ci/hadoop`, as in `run("dfs", "-ls", "/")`, and gives what it prints. */
  run(...args: string[]): Promise<string> {
    return runScript(this.folder, ...args);
  }

  pidOf(daemon: "datanode" | "nodemanager", host: string): number {
    return Number(readFileSync(join(this.folder, `${daemon}-${host}.pid`), "utf8"));
  }

  /** Calls the ResourceManager's REST API, at a path below `/ws/v1/cluster`. */
  async resourceManager<Reply>(path: string, method = "GET", body?: object): Promise<Reply> {
    const url = `http://${this.master}:8088/ws/v1/cluster${path}?user.name=${userInfo().username}`;
    const headers = { "content-type": "application/json" };
    const response = await fetch(url, { method, headers, body: body && JSON.stringify(body) });
    const text = await response.text();
    if (!response.ok) throw new Error(`YARN refused ${url}: ${text.slice(0, 500)}`);
    return JSON.parse(text || "null");
  }

  async applications(): Promise<YarnApplication[]> {
    return (await this.resourceManager<{ apps?: { app?: YarnApplication[] } }>("/apps")).apps?.app ?? [];
  }

  async stop(): Promise<void> {
    await this.run("stop");
  }
}
