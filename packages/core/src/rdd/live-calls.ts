// Finds a call by the id that tasks report. A call that nothing refers to can never run again.

import type { KernelCall } from "../runtime/stage-format.js";

const calls = new Map<number, WeakRef<KernelCall>>();
const unreachable = new FinalizationRegistry<number>((id) => calls.delete(id));

export function registerCall(call: KernelCall): void {
  calls.set(call.id, new WeakRef(call));
  unreachable.register(call, call.id);
}

export function liveCall(id: number): KernelCall | undefined {
  return calls.get(id)?.deref();
}
