// Each row is a 10-digit key, a 3-digit value and filler.

export async function spillSort(sc, input, saved) {
  await pairs(sc, input)
    .sortByKey()
    .map(([key, rest]) => key + rest)
    .saveAsTextFile(saved);
}

export function spillReduce(sc, input) {
  const values = pairs(sc, input).mapValues(valueIn);
  return summarize(values.reduceByKey((a, b) => a + b));
}

export function spillGroup(sc, input) {
  const groups = pairs(sc, input).groupByKey();
  return summarize(groups.mapValues((group) => group.reduce((sum, rest) => sum + valueIn(rest), 0)));
}

export function spillDistinct(sc, input) {
  return summarize(lines(sc, input).distinct().map(toPair).mapValues(valueIn));
}

export function spillJoin(sc, input) {
  const joined = pairs(sc, input).join(pairs(sc, input).mapValues(valueIn));
  return summarize(joined.mapValues(([rest, value]) => valueIn(rest) + value));
}

/** Four partitions, whatever the size: no block is smaller than the file. */
function lines(sc, input) {
  return sc.textFile(`${input}/rows.txt`, { minPartitions: 4, blockSize: 2 ** 40 });
}

function pairs(sc, input) {
  return lines(sc, input).map(toPair);
}

function toPair(line) {
  return [line.slice(0, 10), line.slice(10)];
}

function valueIn(rest) {
  return Number(rest.slice(0, 3));
}

/** Weighs each value by its key, so that a value under the wrong key changes the checksum. */
async function summarize(valuesByKey) {
  const [count, checksum] = await valuesByKey
    .map(([key, value]) => [1, ((Number(key) % 1000) + 1) * value])
    .reduce((a, b) => [a[0] + b[0], a[1] + b[1]]);
  return Object.entries({ count, checksum });
}
