/** The live page: the report, pushed to each open tab as server-sent events. It only ever reads. */
import { once } from "node:events";
import { createServer, type IncomingMessage, type ServerResponse } from "node:http";
import type { AddressInfo } from "node:net";
import { setLivePageUrl } from "../../../../../common/watching.js";
import { Failure } from "../errors.js";
import type { Run } from "../jobs/run.js";
import { content, page } from "../report/page.js";
import { browserScript } from "./browser-script.js";
import { Frames } from "./frames.js";

/** Any other name that leads here is a site's that has pointed it at this machine. A tunnel may change the port. */
const OWN_HOST = /^(localhost|127\.0\.0\.1|\[::1\])(:\d+)?$/i;
const HEADERS = {
  "Cache-Control": "no-store",
  "Content-Security-Policy": "frame-ancestors 'none'",
  "Cross-Origin-Resource-Policy": "same-origin",
  "X-Content-Type-Options": "nosniff",
};

function answer(response: ServerResponse, status: number, type: string, body: string): void {
  response.writeHead(status, { ...HEADERS, "Content-Type": `${type}; charset=utf-8` }).end(body);
}

function respond(
  { method, url = "", headers }: IncomingMessage,
  response: ServerResponse,
  run: Run,
  frames: Frames,
): void {
  const path = url.split("?", 1)[0];
  if (!OWN_HOST.test(headers.host ?? "")) {
    answer(response, 403, "text/plain", "This page answers only as localhost or 127.0.0.1.\n");
  } else if (method !== "GET" && method !== "HEAD") {
    answer(response.setHeader("Allow", "GET, HEAD"), 405, "text/plain", "This page can only be read.\n");
  } else if (path === "/") {
    answer(response, 200, "text/html", page(run, "live.js"));
  } else if (path === "/live.js") {
    answer(response, 200, "text/javascript", browserScript());
  } else if (path === "/frames" && method === "GET") {
    frames.sendTo(response.writeHead(200, { ...HEADERS, "Content-Type": "text/event-stream" }));
  } else {
    answer(response, 404, "text/plain", "There is no such page.\n");
  }
}

/** Starts to serve, without keeping the process alive. Gives the function that sends open tabs the last frame. */
export async function serveLivePage(run: Run, port = 0): Promise<() => void> {
  const frames = new Frames(() => content(run).text);
  const server = createServer((request, response) => respond(request, response, run, frames));
  server.on("connection", (socket) => socket.unref());
  await once(server.listen(port, "127.0.0.1"), "listening").catch(({ code }: NodeJS.ErrnoException) => {
    throw new Failure(
      `cannot serve the page on port ${port} (${code}); choose another --ui-port, or leave it out`,
    );
  });
  server.unref();
  const url = `http://127.0.0.1:${(server.address() as AddressInfo).port}`;
  setLivePageUrl(url);
  process.stderr.write(`Live report at ${url}\n`);
  return () => frames.sendLast();
}
