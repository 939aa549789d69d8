// Whether messages may show what records hold.

/** Global, because each package, and each of its builds, bundles its own copy of this file. */
const REQUESTS = Symbol.for("rdd-ts.private-records");
const globals = globalThis as { [REQUESTS]?: number };

/** Keeps records out of this process's messages, until the function that it returns is called. */
export function hideRecords(): () => void {
  const count = (change: number): void => {
    globals[REQUESTS] = (globals[REQUESTS] ?? 0) + change;
  };
  count(1);
  return () => count(-1);
}

export function areRecordsPrivate(): boolean {
  return Boolean(globals[REQUESTS]);
}

/** Every part of a message that comes from a record must pass through here. */
export function unlessPrivate(contents: string): string {
  return areRecordsPrivate() ? "<hidden>" : contents;
}
