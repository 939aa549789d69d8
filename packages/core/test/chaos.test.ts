import { readFileSync, rmSync, writeFileSync } from "node:fs";
import { TaskContext } from "@rdd-ts/core";
import { JavaRandom, seededHash } from "@rdd-ts/partitioners";
import fc from "fast-check";
import { expect, test } from "vitest";
import { blockFiles, canonical, testContext, testFolder } from "./support/context.js";
import { pipelines, runOnRdds } from "./support/pipelines.js";

/** The long run is `CHAOS_JOBS=200 npx vitest run chaos`. */
const JOBS = Number(process.env.CHAOS_JOBS ?? 20);

test(`${JOBS} random jobs give their undisturbed result through kills, lost blocks and errors`, {
  timeout: JOBS * 10_000,
}, async () => {
  const localDir = testFolder();
  const calm = testContext();
  const stormy = testContext({ localDir, executorMemory: "256k", maxTaskAttempts: 10 });
  const faults = { kills: 0, throws: 0, deletions: 0, corruptions: 0, lostBlocksNoticed: 0 };
  let random = new JavaRandom(0);
  let damagesLeft = 0;

  function damageABlock() {
    const files = blockFiles(localDir).filter((file) => !file.includes("spill"));
    // The latest shuffles are those still to be read.
    const recent = files.sort((a, b) => a.localeCompare(b, "en", { numeric: true })).slice(-6);
    const file = recent[random.nextInt(recent.length || 1)];
    if (!file) return;
    if (random.nextInt(2) === 0) {
      rmSync(file, { force: true });
      faults.deletions++;
      return;
    }
    const bytes = readFileSync(file);
    bytes[random.nextInt(bytes.length || 1)] ^= 0x10;
    writeFileSync(file, bytes, { flag: "r+" });
    faults.corruptions++;
  }

  stormy.subscribe((event) => {
    if (event.type === "executorLost") faults.kills++;
    if (event.type !== "taskEnd") return;
    if (event.error === "chaos") faults.throws++;
    if (/corrupt|ENOENT/.test(event.error ?? "")) faults.lostBlocksNoticed++;
    if (event.outcome !== "succeeded" || random.nextInt(4) > 0 || damagesLeft-- <= 0) return;
    try {
      damageABlock();
    } catch (error) {
      // The engine removed the file first.
      if (error.code !== "ENOENT") throw error;
    }
  });

  await fc.assert(
    fc.asyncProperty(pipelines(400, 3), fc.noBias(fc.nat()), async (pipeline, seed) => {
      random = new JavaRandom(seed);
      damagesLeft = 6;
      let step = 0;
      // Draws each task's fate from the seed, and strikes part of the way through its records.
      const endanger = (rdd) => {
        const salt = seededHash(step++, seed);
        return rdd.mapPartitionsWithIndex(function* (partition, records) {
          const { attemptNumber } = TaskContext.get();
          const fate =
            attemptNumber > 2
              ? -1
              : (Math.imul(salt ^ (partition * 8 + attemptNumber), 0x9e3779b1) >>> 16) % 50;
          let left = Math.abs(salt % 5);
          for (const record of records) {
            if (left-- === 0 && fate === 0) process.kill(process.pid, "SIGKILL");
            if (left === -1 && fate > 0 && fate < 5) throw new Error("chaos");
            yield record;
          }
        }, true);
      };
      const rows = stormy.accumulator(0);
      const disturbed = endanger(runOnRdds(stormy, pipeline, endanger).repartition(3)).filter(
        () => rows.add(1) ?? true,
      );
      const [expected, actual] = await Promise.all([
        runOnRdds(calm, pipeline).collect(),
        disturbed.repartition(2).collect(),
      ]);
      expect(canonical(actual)).toEqual(canonical(expected));
      expect(rows.value).toBe(expected.length);
    }),
    { numRuns: JOBS, endOnFailure: true },
  );
  console.info(faults);
  for (const [kind, count] of Object.entries(faults)) expect(count, kind).toBeGreaterThan(0);
});
