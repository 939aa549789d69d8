import { once } from "node:events";
import { connect } from "node:net";
import { SparkError } from "../../errors.js";

const CONNECT_TIMEOUT_MS = 10_000;

export const MASTER_ADVICE =
  "Check that it is running, that the address is the one at the top of its web UI, and that its Spark version is " +
  "the one installed here.";

async function reach(address: string, signal: AbortSignal): Promise<void> {
  const colon = address.lastIndexOf(":");
  const host = address.slice(0, colon).replace(/^\[|\]$/g, "");
  const socket = connect({ host, port: Number(address.slice(colon + 1)), timeout: CONNECT_TIMEOUT_MS });
  socket.on("timeout", () => socket.destroy(new Error("timed out")));
  await once(socket, "connect", { signal }).finally(() => socket.destroy());
}

/** Fails at once if nothing listens at a standalone master's addresses. Spark would try for a minute. */
export async function probeMaster(master: string, signal: AbortSignal): Promise<void> {
  const addresses = master.slice("spark://".length).split(",");
  const finished = new AbortController();
  try {
    await Promise.any(addresses.map((address) => reach(address, AbortSignal.any([signal, finished.signal]))));
  } catch (error) {
    const [{ code, message }] = (error as AggregateError).errors as NodeJS.ErrnoException[];
    throw new SparkError(`The Spark master ${master} does not answer (${code ?? message}). ${MASTER_ADVICE}`);
  } finally {
    finished.abort();
  }
}
