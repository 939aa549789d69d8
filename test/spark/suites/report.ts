import { expect, test } from "vitest";
import { TROUBLED } from "../../../packages/cli/test/report/programs.js";
import { preamble, reportIn, startLive, textOf } from "../../../packages/cli/test/report/support.js";
import { project } from "../../../packages/cli/test/support.js";
import type { TestCluster } from "../support/cluster.js";

export function reportSuite(cluster: TestCluster) {
  test("the report and the live page find a hot key, a spill, a skewed join and errors on the cluster", async () => {
    const { master, sparkConf } = cluster.options({ "spark.ui.enabled": "true", "spark.ui.port": "0" });
    const program = `${preamble({ master, sparkConf, executorMemory: "1m" })}${TROUBLED.replace(/;$/, ".catch(() => {});")}
      const side = sc.range(0, 8000, 1, 2).map((i) => [i % 8 ? i : -1, i]);
      await side.join(side.mapValues(String), 3).count();
      console.log(await sc.uiWebUrl); process.stdin.resume();`;
    const folder = project({ "main.mjs": program });
    const { url, child, output, finished } = await startLive(folder, "run", "main.mjs", "--report=r.html");
    await expect.poll(() => output.stdout, { timeout: 100_000 }).toBe(`${url}\n`);
    expect(await (await fetch(url)).text()).toMatch(
      /<a href="http:[^"]+"[^>]*>Spark's UI<.*class="kind">Hot key/s,
    );
    child.stdin.end();
    expect((await finished).code).toBe(0);

    const { html, findings, kinds } = reportIn(folder);
    const said = (kind: string) => findings.find((finding) => finding.kind === kind && finding.link)?.text;
    expect(kinds[0]).toBe("Failure");
    expect(said("Failure")).toMatch(/Error at main\.mjs:8 failed .*always/);
    expect(said("Retry")).toMatch(/Error at main\.mjs:4 failed 1 attempt.*once/);
    expect(said("Hot key")).toMatch(
      /groupByKey at main\.mjs:6 → count at main\.mjs:7 <u>groups<\/u> <s>sizes<\/s>.* '<i>hot<\/i>' has about 7\d%/,
    );
    expect(said("Spill")).toMatch(/budget is 1 MiB\. Try --executor-memory/);
    expect(said("Join output")).toMatch(/join at main\.mjs:10 → count.* make 1,000,000 pairs/);
    expect(textOf(html)).toMatch(/Began at Start-up Working time/);
  });
}
