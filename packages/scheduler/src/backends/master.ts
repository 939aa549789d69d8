import { executorsThatFit, type MemoryNeeds, thisMachine } from "./machine.js";

/** Where jobs run. */
export type Master =
  | { readonly mode: "local"; readonly cores: number }
  | { readonly mode: "standalone" | "yarn" | "kubernetes" };

/** Above any real machine: each core is a process. */
const MAX_LOCAL_CORES = 1024;

/** Reads a master such as `local[4]` or `spark://host:7077`, or throws an error that lists the valid forms. */
export function parseMaster(master: string): Master {
  return resolveMaster(master, {});
}

/** `parseMaster` for a context whose needs are known, which decide how many executors `local[*]` is. */
export function resolveMaster(master: string, needs: MemoryNeeds): Master {
  if (master === "local") return { mode: "local", cores: 1 };
  if (master === "local[*]") return { mode: "local", cores: executorsThatFit(thisMachine(), needs) };
  const cores = Number(/^local\[(\d+)\]$/.exec(master)?.[1]);
  if (cores >= 1 && cores <= MAX_LOCAL_CORES) return { mode: "local", cores };
  if (/^spark:\/\/[^\s,/]+:\d+(,[^\s,/]+:\d+)*$/.test(master)) return { mode: "standalone" };
  if (master === "yarn") return { mode: "yarn" };
  if (/^k8s:\/\/\S+$/.test(master)) return { mode: "kubernetes" };
  throw new RangeError(
    `Invalid master ${JSON.stringify(master)}. Use local, local[*], local[n] with n from 1 to ${MAX_LOCAL_CORES}, ` +
      "spark://host:port, yarn or k8s://host:port.",
  );
}
