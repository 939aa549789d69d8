import { writeFileSync } from "node:fs";

/** Times a job and leaves its `[key, number]` pairs, if it returns any, where the harness reads them. */
export async function timed(output, job) {
  const start = performance.now();
  const pairs = await job();
  writeFileSync(`${output}/job-ms.txt`, String(performance.now() - start));
  if (pairs)
    writeFileSync(`${output}/answer.tsv`, Array.from(pairs, ([key, n]) => `${key}\t${n}\n`).join(""));
}
