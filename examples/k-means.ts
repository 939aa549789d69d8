// Lloyd's k-means over a CSV file with the columns x and y.
// Usage: rdd run k-means.ts -- [PATHS [K]]
import { fileURLToPath } from "node:url";
import { SparkContext } from "@rdd-ts/core";

type Point = [x: number, y: number];

const MAX_ROUNDS = 50;
const SEED = 1;

function distance(a: Point, b: Point): number {
  return Math.hypot(a[0] - b[0], a[1] - b[1]);
}

function nearest(centres: Point[], point: Point): number {
  const distances = centres.map((centre) => distance(centre, point));
  return distances.indexOf(Math.min(...distances));
}

const [paths = fileURLToPath(new URL("data/points.csv", import.meta.url)), k = "3"] = process.argv.slice(2);
const sc = new SparkContext({ appName: "k-means" });

const points = sc
  .csvFile(paths, { columns: { x: "number", y: "number" } })
  .map(({ x, y }): Point => [x, y])
  .cache();

let centres = await points.takeSample(false, Number(k), SEED);
for (let round = 0; round < MAX_ROUNDS; round++) {
  // The function takes `centres` along as they are now, so assigning to the variable below is safe.
  const sums = await points
    .map((point) => [nearest(centres, point), { x: point[0], y: point[1], count: 1 }])
    .reduceByKeyLocally((a, b) => ({ x: a.x + b.x, y: a.y + b.y, count: a.count + b.count }));
  const previous = centres;
  centres = previous.map((centre, i) => {
    const sum = sums.get(i);
    return sum ? [sum.x / sum.count, sum.y / sum.count] : centre;
  });
  if (centres.every((centre, i) => distance(centre, previous[i]) < 1e-9)) break;
}

for (const [x, y] of centres.toSorted((a, b) => a[0] - b[0])) console.log(`${x.toFixed(2)}, ${y.toFixed(2)}`);
