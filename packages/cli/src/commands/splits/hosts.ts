import type { FileSplit } from "@rdd-ts/input-format";
import { printable } from "../../ui/printable.js";
import type { Column } from "../../ui/terminal/drawing.js";

/** A column of each partition's hosts, unless none has any. */
export function hostsColumn(
  partitions: readonly Pick<FileSplit, "hosts" | "cachedHosts">[],
): Column<number>[] {
  if (!partitions.some(({ hosts }) => hosts)) return [];
  function cell(i: number): string {
    const { hosts = [], cachedHosts = [] } = partitions[i];
    const names = hosts.map((host) => (cachedHosts.includes(host) ? `${host} (cached)` : host));
    return printable(names.join(", ")) || "none";
  }
  return [{ title: "hosts", cell, left: true }];
}
