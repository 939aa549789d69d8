import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import axe from "axe-core";
import { expect, test } from "vitest";
import { isWindows } from "../../../../test/support/platform.js";
import { project } from "../support.js";
import { useChromium } from "./chromium.js";
import { TROUBLED } from "./programs.js";
import { HOSTILE, preamble, reportOf, startLive } from "./support.js";

const open = useChromium();
const PHONE = { viewport: { width: 390, height: 844 }, hasTouch: true };
const DESKTOP = { viewport: { width: 1280, height: 800 } };
const options = { appName: "</title><script>", executorMemory: "1m" };
// Windows allows no < or " in a name.
const HOSTILE_NAME = `${isWindows ? "&lt;img&gt;" : HOSTILE}.mjs`;
const urlOf = ({ file }) => pathToFileURL(file).href;

async function isInView(locator) {
  const { y } = await locator.boundingBox({ timeout: 5000 });
  return (await locator.isVisible()) && y >= 0 && y < locator.page().viewportSize().height;
}

test("a failed run shows findings, stages and tasks, with names as text and nothing fetched", async () => {
  const name = HOSTILE_NAME;
  const report = await reportOf(TROUBLED, { options, name });
  expect(report.code).toBe(1);
  const { tab, texts, requests, complaints } = await open(urlOf(report));
  expect({ requests: requests.length, complaints }).toEqual({ requests: 1, complaints: [] });
  expect(await tab.locator("img, script, u, s, pre *, code i").count()).toBe(0);
  expect(await tab.title()).toBe(`${name} · rdd-ts report`);
  expect(await texts("header .badge, summary .badge.failed")).toEqual(["failed", "failed"]);
  const kinds = await texts("#findings .kind");
  expect([kinds[0], kinds.slice(1).toSorted()]).toEqual(["Failure", ["Hot key", "Retry", "Spill"]]);
  const findings = await tab.locator("#findings").innerText();
  for (const text of [
    "</pre><script>always</script>",
    "<b>once</b>",
    "'<i>hot</i>'",
    "<u>groups</u>",
    "<s>sizes</s>",
  ])
    expect(findings).toContain(text);
  const ends = ["groupByKey", "count", "groupByKey", "foreach"].map(
    (op, i) => `${op} at ${name}:${[6, 7, 6, 8][i]}`,
  );
  expect(await texts(".node > code:last-of-type")).toEqual(ends);
  expect([await tab.locator(".edge").count(), await tab.locator(".node.skipped").count()]).toEqual([2, 1]);

  const first = tab.locator(".job").first();
  expect(await first.locator(".timeline i:not(.starting)").count()).toBe(9);
  expect(await first.locator(".timeline i.failed").count()).toBe(1);
  const stage = first.locator(".stage").last();
  const read = stage.getByRole("img", { name: "Records read" });
  const column = (await stage.locator("thead th").allTextContents()).indexOf("Records read") + 1;
  const sizes = await stage.locator(`tbody td:nth-child(${column})`).allTextContents();
  expect(sizes.toSorted()).toEqual(["6,250", "6,250", "6,250", "81,250"]);
  expect((await read.locator(".outlier").boundingBox()).height).toBeGreaterThan(40);
  await first.locator("summary").first().click();
  expect(await read.isVisible()).toBe(false);
});

test("of 300 jobs the slowest is one click from the top, though 30 others have findings", async () => {
  const retries = Array.from(
    { length: 30 },
    () => "await sc.range(1).foreach(() => TaskContext.get().attemptNumber || null.x);",
  );
  const report = await reportOf(`${retries.join("\n")}
    for (let i = 30; i < 300; i++) await sc.range(0, 2, 1, 2).foreach(() => i === 250 && spin(900));`);
  const { tab } = await open(urlOf(report), DESKTOP);
  const link = tab.locator("#slowest-job a").first();
  expect([await link.innerText(), await isInView(link)]).toEqual(["Job 250", true]);
  await link.click();
  expect(await isInView(tab.locator("#job-250 .timeline"))).toBe(true);
  // The last finding is folded away, and so is its job.
  await tab.locator("#more-findings > summary").click();
  expect(await tab.locator("#findings .finding:visible").count()).toBe(30);
  const last = tab.locator("#findings .finding a").last();
  await last.click();
  expect(await isInView(tab.locator(await last.getAttribute("href")))).toBe(true);
});

/** Runs in the page. The visible texts that are tiny, or that reach outside a box which does not scroll. */
function unreadableTexts() {
  const faults = [];
  const walker = document.createTreeWalker(document.querySelector("main"), NodeFilter.SHOW_TEXT);
  for (let node = walker.nextNode(); node; node = walker.nextNode()) {
    const parent = node.parentElement;
    if (!node.data.trim() || getComputedStyle(parent).textOverflow === "ellipsis") continue;
    const range = document.createRange();
    range.selectNode(node);
    const text = range.getBoundingClientRect();
    if (text.height < 12 || Number.parseFloat(getComputedStyle(parent).fontSize) < 12)
      faults.push(`tiny: ${node.data}`);
    const box = parent
      .closest(".node, table, figure, .finding, .card, dl > div, main")
      .getBoundingClientRect();
    if (text.left < box.left - 1 || text.right > box.right + 1 || text.bottom > box.bottom + 1)
      faults.push(`outside: ${node.data}`);
  }
  if (document.documentElement.scrollWidth > innerWidth) faults.push("the page scrolls sideways");
  return faults;
}

test.each([
  ["Japanese", `${"売上データの集計".repeat(8)}.mjs`],
  ["long", `${"a_very_long_name_".repeat(12)}.mjs`],
])("with a %s file name, all is readable at both widths and in both themes", async (_, name) => {
  const many = "await sc.range(0, 5000, 1, 1200).count();\n";
  const report = await reportOf(TROUBLED.replace("sc.setJob", `${many.trim()} sc.setJob`), { options, name });
  for (const screen of [PHONE, DESKTOP]) {
    for (const colorScheme of ["light", "dark"]) {
      const { tab, texts } = await open(urlOf(report), { ...screen, colorScheme });
      await tab.locator("details").evaluateAll((all) => all.map((each) => each.setAttribute("open", "")));
      expect(await tab.evaluate(unreadableTexts)).toEqual([]);
      for (const label of await texts(".node > code")) expect(label).toMatch(/\.mjs:\d$/);
      await tab.evaluate(axe.source);
      const { violations, passes } = await tab.evaluate(() =>
        globalThis.axe.run({ runOnly: ["wcag2a", "wcag2aa", "wcag22aa"] }),
      );
      expect(
        violations.flatMap(({ nodes }) => nodes.map((node) => `${node.html}: ${node.failureSummary}`)),
      ).toEqual([]);
      expect(passes.find(({ id }) => id === "color-contrast").nodes.length).toBeGreaterThan(100);
      const colourOf = (kind) =>
        tab
          .locator(`#findings .${kind}`)
          .first()
          .evaluate((each) => getComputedStyle(each).borderLeftColor.match(/\d+/g).map(Number));
      const [[red, green, blue], amber] = [await colourOf("failure"), await colourOf("warning")];
      expect([red - green > 100, Math.abs(green - blue) < 20, amber[1] - amber[2] > 60]).toEqual([
        true,
        true,
        true,
      ]);
    }
  }
});

test("on a phone, bars have their partition numbers, and keyboard and touch reach every figure", async () => {
  const { tab } = await open(urlOf(await reportOf(TROUBLED, { options })), PHONE);
  expect(await tab.locator("main [title], main title").count()).toBe(0);
  const [written, read] = [tab.locator("#job-0-stage-0"), tab.locator("#job-0-stage-1")];
  const centres = (selector) =>
    read
      .locator("figure")
      .first()
      .locator(selector)
      .evaluateAll((all) =>
        all.map((each) =>
          Math.round((each.getBoundingClientRect().left + each.getBoundingClientRect().right) / 2),
        ),
      );
  expect(await read.locator(".axis").first().locator("i").allTextContents()).toEqual(["0", "1", "2", "3"]);
  const [bars, numbers] = [await centres(".bars i"), await centres(".axis i")];
  for (const [i, centre] of bars.entries()) expect(Math.abs(centre - numbers[i])).toBeLessThan(3);

  await written.locator("summary").tap();
  expect(await written.locator("tbody tr:visible").count()).toBe(5);
  const isFocused = () => read.locator("summary").evaluate((each) => each === document.activeElement);
  for (let presses = 0; presses < 30 && !(await isFocused()); presses++) await tab.keyboard.press("Tab");
  for (const key of ["Enter", "Tab", ...Array(20).fill("ArrowRight")]) await tab.keyboard.press(key);
  const lastCell = read.locator("tbody td").last();
  await expect
    .poll(() =>
      lastCell.evaluate((each) => each.checkVisibility() && each.getBoundingClientRect().right <= innerWidth),
    )
    .toBe(true);
});

test("the live page follows a running job to its end, keeps what the reader opened, and shows text as text", async () => {
  const folder = project({
    [HOSTILE_NAME]: `${preamble({ master: "local[1]" })}import { existsSync } from "node:fs";
      while (!existsSync("start")) await new Promise((done) => setTimeout(done, 20));
      sc.setJobDescription(${JSON.stringify(HOSTILE)});
      await sc.range(0, 3, 1, 3).mapAsync(async (i) => {
        while (!existsSync("go-" + i)) await new Promise((done) => setTimeout(done, 20));
        if (i === 1 && !TaskContext.get().attemptNumber) throw new Error("</main>\\n\\nevent: last\\n<script>alert(1)</script>");
      }).count();`,
  });
  const { url, finished } = await startLive(folder, "run", HOSTILE_NAME);
  const { tab, requests, complaints } = await open(url);
  const shows = (selector, text) =>
    expect
      .poll(() => tab.locator(selector).allInnerTexts(), { timeout: 30_000 })
      .toEqual([expect.stringContaining(text)]);
  const allow = (step) => writeFileSync(join(folder, step), "");
  await shows("#jobs", "has started no job yet");
  allow("start");
  await shows("#running", "0 of 3 done · 1 running");
  await tab.locator(".stage summary").click();
  allow("go-0");
  await shows("#running", "1 of 3 done");
  await shows("#findings", "Partition 1 has run for");
  allow("go-1");
  await shows("#running", "2 of 3 done");
  await shows("#running", HOSTILE);
  await shows("#findings", "</main>\n\nevent: last\n<script>alert(1)</script>");
  expect(await tab.locator(".stage tbody tr:visible").count()).toBe(4);
  expect(await tab.evaluate(() => document.activeElement.tagName)).toBe("SUMMARY");
  allow("go-2");
  expect((await finished).code).toBe(0);
  await shows("header .badge", "succeeded");
  await shows("#connection", "The program has ended");
  expect(await tab.locator("img, main script").count()).toBe(0);
  expect({ requests, complaints }).toEqual({
    requests: ["/", "/live.js", "/frames"].map((path) => url + path),
    complaints: [],
  });
});
