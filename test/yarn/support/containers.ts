import { execFileSync } from "node:child_process";
import { once } from "node:events";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { onTestFinished } from "vitest";

/** The processes that are alive in a container, each of which YARN makes a session. */
export function processesOf(session: number) {
  const table = execFileSync("ps", ["-eo", "sid=,pid=,vsz=,stat="], { encoding: "utf8" });
  return table
    .trim()
    .split("\n")
    .map((row) => row.trim().split(/\s+/))
    .filter(([sid, , , state]) => Number(sid) === session && !state.startsWith("Z"))
    .map(([, pid, kilobytes]) => ({ pid: Number(pid), virtualMb: Number(kilobytes) / 1024 }));
}

export function sessionOf(pid: number): number {
  return Number(execFileSync("ps", ["-o", "sid=", "-p", String(pid)], { encoding: "utf8" }));
}

/** What YARN counts against the container of a process, in MiB. */
export function virtualMemoryAround(pid: number): number {
  return processesOf(sessionOf(pid)).reduce((sum, { virtualMb }) => sum + virtualMb, 0);
}

/** A URL that answers once `count` tasks have fetched it and `meanwhile` has run. Each task appends its process id. */
export async function meetingPoint(count: number, meanwhile: (pids: number[]) => unknown): Promise<string> {
  const waiting = [];
  const server = createServer(async (request, response) => {
    if (waiting.push({ pid: Number(request.url.slice(1)), response }) !== count) return;
    try {
      await meanwhile(waiting.map(({ pid }) => pid));
    } finally {
      for (const each of waiting.splice(0)) each.response.end();
    }
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => server.close().closeAllConnections());
  return `http://127.0.0.1:${(server.address() as AddressInfo).port}/`;
}
