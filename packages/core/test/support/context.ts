import { mkdtempSync, readdirSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { type SchedulerEvent, SparkContext, type SparkContextOptions } from "@rdd-ts/core";
import { afterAll, onTestFinished } from "vitest";
import { removeTestFolder } from "../../../../test/support/platform.js";

/** A context for all the tests of a file or group. */
export function sharedContext(options: SparkContextOptions = {}) {
  const sc = new SparkContext({ master: "local[2]", ...options });
  afterAll(() => sc.stop());
  return sc;
}

/** A context for the running test. */
export function testContext(options: SparkContextOptions = {}) {
  const sc = new SparkContext({ master: "local[2]", ...options });
  onTestFinished(() => sc.stop());
  return sc;
}

export function testFolder(parent = tmpdir()) {
  const folder = mkdtempSync(join(parent, "rdd-test-"));
  onTestFinished(() => removeTestFolder(folder));
  return folder;
}

export function testFile(name: string, content: string | Uint8Array, folder = testFolder()) {
  writeFileSync(join(folder, name), content);
  return join(folder, name);
}

/** The block files of the one context whose `localDir` this is. */
export function blockFiles(localDir: string, prefix = "") {
  return readdirSync(localDir, { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile() && entry.name.startsWith(prefix))
    .map((entry) => join(entry.parentPath, entry.name))
    .sort();
}

/** Runs `action`, and gives its result with the events of the context meanwhile. */
export async function observe<T>(sc: SparkContext, action: () => Promise<T>) {
  const events: SchedulerEvent[] = [];
  const unsubscribe = sc.subscribe((event) => events.push(event));
  const result = await action().finally(unsubscribe);
  const ofType = <Type extends SchedulerEvent["type"]>(type: Type) =>
    events.filter((event): event is SchedulerEvent & { type: Type } => event.type === type);
  const spills = ofType("taskEnd").reduce((sum, { metrics }) => sum + (metrics?.spills ?? 0), 0);
  return { result, ofType, spills };
}

/** Records in an order that depends only on their content. */
export function canonical<T>(records: Iterable<T>) {
  return Array.from(records, (record) => [JSON.stringify(record), record] as const)
    .sort(([a], [b]) => (a < b ? -1 : Number(a > b)))
    .map(([, record]) => record);
}

export const upTo = (count: number) => Array.from({ length: count }, (_, i) => i);
