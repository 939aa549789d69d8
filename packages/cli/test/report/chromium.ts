import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { chromium } from "playwright-core";
import { afterAll, beforeEach, expect, onTestFinished } from "vitest";

const executablePath = ["chromium", "chromium-browser", "google-chrome"]
  .flatMap((name) => process.env.PATH.split(delimiter).map((folder) => join(folder, name)))
  .find(existsSync);

/** Skips a file's tests if there is no Chromium. Gives a function that opens a tab, and notes what it asks for and says. */
export function useChromium() {
  let launched: ReturnType<typeof chromium.launch>;
  if (!executablePath) console.warn("Skipped the report's browser tests: there is no chromium on PATH.");
  beforeEach(({ skip }) => {
    if (process.env.RDD_TS_REQUIRE_CHROMIUM) expect(executablePath, "chromium on PATH").toBeDefined();
    skip(!executablePath);
  });
  afterAll(async () => (await launched)?.close());
  return async (url: string, options = {}) => {
    launched ??= chromium.launch({ executablePath });
    const tab = await (await launched).newPage(options);
    onTestFinished(() => tab.close());
    const [requests, complaints] = [[], []];
    tab.on("request", (request) => requests.push(request.url()));
    tab.on("console", (message) => complaints.push(message.text()));
    tab.on("pageerror", (error) => complaints.push(error.message));
    await tab.goto(url);
    return { tab, requests, complaints, texts: (selector) => tab.locator(selector).allTextContents() };
  };
}
