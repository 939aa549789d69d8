import { spawn } from "node:child_process";
import { once } from "node:events";
import { pipeline } from "node:stream/promises";
import { streamLines, textWriter } from "@rdd-ts/input-format/internal";
import { recordModel } from "../../codec/record-codec.js";
import { UsageError } from "../../errors.js";
import { awaitedBatches, type Flow, type Pieces } from "../flow/flow.js";
import type { Scope } from "../kernel.js";

interface PipeArgs {
  command: readonly string[];
  env?: Readonly<Record<string, string>>;
  cwd?: string;
}

const KEPT_STDERR_CHARS = 1000;

async function* run(
  { command: [program, ...args], env, cwd }: PipeArgs,
  input: Flow,
): AsyncGenerator<string[]> {
  const child = spawn(program, args, { env: { ...process.env, ...env }, cwd });
  await once(child, "spawn").catch((error: NodeJS.ErrnoException) => {
    throw new UsageError(`pipe cannot start ${program} (${error.code}). Install it where the executors run.`);
  });
  const closed = once(child, "close");
  let stderr = "";
  child.stderr.setEncoding("utf8").on("data", (text: string) => {
    stderr = (stderr + text).slice(-KEPT_STDERR_CHARS);
    process.stderr.write(text);
  });
  let inputFailure: { error: unknown } | undefined;
  async function* text(): AsyncGenerator<Uint8Array | string> {
    const encoder = textWriter(recordModel);
    for (const batches = input.batches(); ; ) {
      let chunk: Uint8Array | string;
      try {
        const next = batches.next();
        if (next.done) return;
        chunk = next.value instanceof Promise ? await next.value.then(() => "") : encoder.encode(next.value);
      } catch (error) {
        inputFailure = { error };
        child.kill("SIGKILL");
        return;
      }
      try {
        yield chunk;
      } catch {
        return batches.return();
      }
    }
  }
  // A command such as `head` may stop reading early. Its exit code says whether that is a failure.
  const fed = pipeline(text, child.stdin).catch(() => {});
  try {
    yield* streamLines(child.stdout, `the output of pipe's command ${program}`);
    const [code, signal] = await closed;
    await fed;
    if (inputFailure) throw inputFailure.error;
    const how = signal ? `was killed by ${signal}` : `exited with code ${code}`;
    if (code !== 0) throw new Error(`pipe's command ${program} ${how}${stderr && `: ${stderr.trim()}`}`);
  } finally {
    child.stdin.destroy();
    child.kill("SIGKILL");
  }
}

export function pipe(args: PipeArgs, { input }: Scope): Pieces {
  return awaitedBatches(run(args, input));
}
