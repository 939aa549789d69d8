import { once } from "node:events";
import { request } from "node:http";
import { connect } from "node:net";
import { text } from "node:stream/consumers";
import { expect, onTestFinished, test } from "vitest";
import { project, rdd } from "../support.js";
import { preamble, startLive, textOf } from "./support.js";

async function ask(url: string, options = {}) {
  const [response] = await once(request(url, options).end(), "response");
  return response;
}

test("the live page is read-only, answers only to its own names, and does not keep the program alive", async () => {
  const program = `${preamble()}await sc.range(4).count(); console.log(await sc.uiWebUrl); process.stdin.resume();`;
  const { url, child, output, finished } = await startLive(
    project({ "main.mjs": program }),
    "run",
    "main.mjs",
  );
  await expect.poll(() => output.stdout, { timeout: 60_000 }).toBe(`${url}\n`);
  const { hostname, port } = new URL(url);
  expect(hostname).toBe("127.0.0.1");
  const status = async (path, options) => (await ask(url + path, options)).resume().statusCode;
  for (const path of ["/", "/frames", "/live.js"]) {
    for (const host of [
      "example.com",
      `example.com:${port}`,
      `localhost.example.com:${port}`,
      `127.0.0.1@example.com`,
    ])
      expect(await status(path, { headers: { host } }), host).toBe(403);
    for (const method of ["POST", "PUT", "DELETE"]) expect(await status(path, { method })).toBe(405);
  }
  expect(await status("/main.mjs", {})).toBe(404);
  expect(await status("/", { headers: { host: "localhost:8080" } })).toBe(200);
  expect(textOf(await text(await ask(url)))).toMatch(/main\.mjs running .* Job 0 count at main\.mjs:3/);
  expect(await rdd(`run main.mjs --ui-port ${port}`, project({ "main.mjs": "" }))).toMatchObject({
    code: 1,
    stderr: expect.stringMatching(`port ${port} .EADDRINUSE.; choose another --ui-port`),
  });

  // One tab follows the frames, and another connection says nothing at all.
  let frames = "";
  const tab = await ask(`${url}/frames`);
  tab.on("data", (chunk) => (frames += chunk)).on("error", () => {});
  const silent = connect(Number(port), hostname).on("error", () => {});
  onTestFinished(() => void silent.destroy());
  await expect.poll(() => frames, { timeout: 30_000 }).toMatch(/^event: frame\n/);
  child.stdin.end();
  expect((await finished).code).toBe(0);
  await expect.poll(() => frames, { timeout: 30_000 }).toMatch(/event: last\ndata: .*badge succeeded/);
});

test("the shell serves its jobs too", async () => {
  const { url, child, output, finished } = await startLive(project(), "shell", "--master=local");
  child.stdin.write("sc.range(3).count()\nsc.uiWebUrl\n");
  await expect.poll(() => output.stdout, { timeout: 60_000 }).toBe(`3\n'${url}'\n`);
  expect(textOf(await text(await ask(url)))).toMatch(/rdd shell running .* Job 0 count at REPL/);
  child.stdin.end();
  expect((await finished).code).toBe(0);
});

test("the stream of frames has a last one and a proper end", async () => {
  const { url, child } = await startLive(
    project({ "main.mjs": "process.stdin.resume();" }),
    "run",
    "main.mjs",
  );
  const tab = await ask(`${url}/frames`);
  child.stdin.end();
  expect(await text(tab)).toMatch(/event: last\ndata: .*succeeded.*\n\n$/);
});
