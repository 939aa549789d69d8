// The driver's end of a child process that speaks in frames: a local executor, or the Spark bridge.
import type { ChildProcess } from "node:child_process";
import type { Socket } from "node:net";
import { encodeFrame, type Frame, FrameParser } from "../executor/protocol/frames.js";

export function readFrames<Message>(socket: Socket, onFrame: (frame: Frame<Message>) => void): void {
  const parser = new FrameParser<Message>();
  socket.on("data", (chunk: Buffer) => {
    parser.push(chunk);
    for (let frame = parser.next(); frame; frame = parser.next()) onFrame(frame);
  });
}

export function writeFrame(socket: Socket, message: object, body?: readonly Uint8Array[]): void {
  // One system call, however many pieces.
  socket.cork();
  for (const piece of encodeFrame(message, body)) socket.write(piece);
  socket.uncork();
}

/** Sets whether a child and its pipes keep this process alive. */
export function holdChild(child: ChildProcess, pipes: readonly Socket[], held: boolean): void {
  for (const handle of [child, ...pipes]) {
    if (held) handle.ref();
    else handle.unref();
  }
}

/**
 * Tells how a child ended, such as "exited with code 1", once its pipes are read. If a process that it started still
 * holds them, they are closed after `drainMs`.
 */
export function endOf(child: ChildProcess, pipes: readonly Socket[], drainMs: number): Promise<string> {
  const closePipes = (): void => {
    for (const pipe of pipes) pipe.destroy();
  };
  return new Promise((resolve) => {
    child.on("error", (error) => resolve(`could not start: ${error.message}`));
    child.on("exit", () => setTimeout(closePipes, drainMs).unref());
    child.on("close", (code, signal) =>
      resolve(signal ? `was killed by ${signal}` : `exited with code ${code}`),
    );
  });
}
