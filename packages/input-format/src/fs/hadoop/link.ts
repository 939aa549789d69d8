// The line to the Spark bridge. Each call is a method, a path and further arguments, and its errors are explained.
import { InputError } from "../../errors.js";
import { explainFault } from "./faults.js";

/** The driver's calls, which Hadoop.scala answers. */
export type DriverCall = (method: string, args: readonly unknown[]) => Promise<unknown>;

/** A task's calls, which HadoopStreams.scala answers. */
export type TaskCall = (
  method: string,
  args: readonly unknown[],
  body?: Uint8Array,
) => { value: unknown; body: Uint8Array };

/** Hadoop's errors are named for their Java class. The others are about Spark itself. */
const JAVA_ERROR = /^[\w.$]+(Exception|Error)\b/;

/** A process has one kind of call or the other. */
export class HadoopLink {
  constructor(private readonly calls: { readonly driver?: DriverCall; readonly task?: TaskCall }) {}

  async ask<T = void>(method: string, path: string, ...args: unknown[]): Promise<T> {
    if (!this.calls.driver) throw new Error(`Only the driver can ${method} ${path}`);
    const answer = await this.calls.driver(method, [path, ...args]).catch((error: Error) => {
      if (!JAVA_ERROR.test(error.message)) throw error;
      const { message, cause } = explainFault(path, error.message);
      throw new InputError(message, { cause });
    });
    return answer as T;
  }

  call<T = void>(
    method: string,
    path: string,
    args: readonly unknown[] = [],
    body?: Uint8Array,
  ): { value: T; body: Uint8Array } {
    if (!this.calls.task) throw new Error(`Only a task can ${method} ${path}`);
    try {
      return this.calls.task(method, [path, ...args], body) as { value: T; body: Uint8Array };
    } catch (error) {
      throw explainFault(path, (error as Error).message);
    }
  }
}
