import { type ChildProcess, spawn } from "node:child_process";
import { closeSync, openSync, writeSync } from "node:fs";
import type { Socket } from "node:net";
import { createInterface } from "node:readline";
import type { Frame } from "../../executor/protocol/frames.js";
import { endOf, holdChild, readFrames, writeFrame } from "../child-process.js";
import type { BridgeMessage, Command } from "./messages.js";
import { LOG_PROPERTY } from "./options.js";
import { environmentOf, type Launcher } from "./spark-scripts.js";

const KEPT_LINES = 8;
/** The bridge gives Spark ten seconds to stop, and thirty to withdraw an application from YARN. */
const STOP_TIMEOUT_MS = 35_000;
/** How long to wait for the last lines of the log when another process still holds its pipe. */
const DRAIN_MS = 500;

interface Listener {
  onFrame(frame: Frame<BridgeMessage>): void;
  onLog(line: string): void;
}

/** `spark-submit`, running the bridge. The bridge exits when its line closes, as it does however this process ends. */
export class BridgeProcess {
  /** Tells how it ended. */
  readonly exited: Promise<string>;
  private readonly child: ChildProcess;
  private readonly line: Socket;
  private readonly log: Socket;
  private readonly complaints: string[] = [];

  constructor(
    launcher: Launcher,
    args: readonly string[],
    private readonly logFile: string | undefined,
    listener: Listener,
  ) {
    const logFd = logFile === undefined ? undefined : openSync(logFile, "a");
    // The line becomes standard input, the one descriptor that the JVM can use and Spark's scripts leave alone.
    const shell = ["-c", 'exec "$@" <&3 3<&- 1>&2', "rdd-ts", launcher.command];
    this.child = spawn("/bin/sh", [...shell, ...args], {
      env: environmentOf(launcher),
      stdio: ["ignore", "ignore", "pipe", "pipe"],
      // What Ctrl-C means is for the driver to decide.
      detached: true,
    });
    [this.log, this.line] = this.child.stdio.slice(2) as Socket[];
    // A broken line is reported as the exit that caused it.
    this.line.on("error", () => {});
    readFrames<BridgeMessage>(this.line, (frame) => listener.onFrame(frame));
    createInterface({ input: this.log }).on("line", (line) => {
      if (logFd !== undefined) writeSync(logFd, `${line}\n`);
      if (line && !/^\s|^\S+ \S+ (INFO|DEBUG|TRACE) /.test(line)) this.complaints.push(line.slice(0, 500));
      if (this.complaints.length > KEPT_LINES) this.complaints.shift();
      listener.onLog(line);
    });
    if (logFd !== undefined) this.child.on("close", () => closeSync(logFd));
    this.exited = endOf(this.child, [this.line, this.log], DRAIN_MS);
  }

  /** The last warnings and errors of Spark's log, to end a message with. */
  get lastWords(): string {
    const whole = this.logFile
      ? `is in ${this.logFile}`
      : `goes to the file that ${LOG_PROPERTY} names in sparkConf`;
    return [`\nSpark's whole log ${whole}.`, ...this.complaints].join("\n  ");
  }

  send(command: Command, body?: Uint8Array): void {
    if (this.line.writable) writeFrame(this.line, command, body && [body]);
  }

  /** Whether it keeps the driver alive. */
  hold(held: boolean): void {
    holdChild(this.child, [this.line, this.log], held);
  }

  async stop(): Promise<void> {
    this.line.destroy();
    const timer = setTimeout(() => this.child.kill("SIGKILL"), STOP_TIMEOUT_MS);
    await this.exited;
    clearTimeout(timer);
  }
}
