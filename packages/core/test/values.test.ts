import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { canonical, sharedContext, upTo } from "./support/context.js";

const sc = sharedContext();

class Point {
  constructor(
    public x: unknown,
    public y = 0,
  ) {}
  describe() {
    return `point at ${this.y}`;
  }
}

describe("a record arrives unchanged", () => {
  const anything = fc.anything({
    stringUnit: fc.oneof(
      fc.string({ unit: "binary", minLength: 1, maxLength: 1 }),
      fc.constantFrom("\ud800", "\udfff"),
    ),
    withBigInt: true,
    withDate: true,
    withMap: true,
    withSet: true,
    withTypedArray: true,
    withSparseArray: true,
  });
  const record = fc.oneof(
    anything,
    anything.map((x) => ({ inside: [new Point(x)] })),
    fc.constantFrom(-0, undefined),
  );

  test("through a cache, a shuffle and collect", () =>
    fc.assert(
      fc.asyncProperty(fc.array(record, { maxLength: 12 }), async (records) => {
        const cached = sc.parallelize(records, 3).cache();
        await cached.count();
        const back = await cached
          .zipWithIndex()
          .map(([each, i]) => [i, each])
          .repartition(2)
          .sortByKey()
          .values()
          .collect();
        expect(back).toStrictEqual(records);
      }),
      { numRuns: 60 },
    ));

  test("as an instance of its class, in a stage that never mentions the class", async () => {
    const points = sc
      .range(0, 3)
      .map((i) => [i % 2, new Point(null, i)])
      .groupByKey()
      .values()
      .flatMap((group) => group);
    expect(await points.map((point) => point.describe()).collect()).toEqual([
      "point at 0",
      "point at 2",
      "point at 1",
    ]);
    expect(await points.filter((point) => point instanceof Point).count()).toBe(3);
    expect(await points.checkpoint().first()).toBeInstanceOf(Point);
  });

  test("as an instance of a class that a task declares", async () => {
    const halves = sc.range(0, 3).map((n) => {
      class Half {
        n = n;
        value() {
          return this.n / 2;
        }
      }
      return new Half();
    });
    const values = halves.repartition(1).map((half) => half.value());
    expect(await values.collect()).toEqual([0, 0.5, 1]);
  });

  test("or is refused, if it cannot travel", async () => {
    await expect(
      sc
        .range(1)
        .map(() => ({ f() {} }))
        .collect(),
    ).rejects.toThrow(/record\.f.*function/);
  });
});

describe("a function that changes its record harms no other", () => {
  const boxes = () =>
    sc.parallelize(
      upTo(3).map(() => ({ n: 0 })),
      1,
    );
  const keyed = () => boxes().keyBy(() => ["k"]);
  const bump = (box) => ++box.n;
  const bumpAll = ([key, sides]) => [key.push(0) - 1, ...sides.filter(Boolean).map(bump)];
  const distinctResults = async (rdd) => [...new Set((await rdd.collect()).flat())];

  test("in a cached partition", async () => {
    const cached = boxes().cache();
    for (let i = 0; i < 2; i++) expect(await distinctResults(cached.map(bump))).toEqual([1]);
  });

  test.each([
    [
      "cartesian",
      () =>
        boxes()
          .cartesian(boxes())
          .map((sides) => sides.map(bump)),
    ],
    ["join", () => keyed().join(keyed()).map(bumpAll)],
    [
      "the unmatched rows of an outer join",
      () =>
        keyed()
          .filter(() => false)
          .fullOuterJoin(keyed())
          .map(bumpAll),
    ],
    [
      "flatMapValues",
      () =>
        keyed()
          .flatMapValues(() => [[], []])
          .map(bumpAll),
    ],
    ["a sample with replacement", () => boxes().sample(true, 5, 1).map(bump)],
    ["one object given many times", () => sc.parallelize(Array(5).fill({ n: 0 }), 1).map(bump)],
  ])("after %s", async (_, make) => {
    expect(await distinctResults(make())).toEqual([1]);
  });

  test("when a reducer changes a value that two keys began with", async () => {
    const totals = sc.parallelize([{ n: 1 }, { n: 2 }], 1).flatMap((box) => [
      ["a", box],
      ["b", box],
    ]);
    const merged = totals.reduceByKey((a, b) => Object.assign(a, { n: a.n + b.n }));
    expect(await merged.values().collect()).toEqual([{ n: 3 }, { n: 3 }]);
  });

  test("nor does changing the array after parallelize", async () => {
    const data = [{ n: 1 }];
    const rdd = sc.parallelize(data);
    data[0].n = 2;
    expect(await rdd.collect()).toEqual([{ n: 1 }]);
  });
});

describe("a zero is fresh each time, and the caller's is untouched", () => {
  const push = (all, value) => {
    all.push(value);
    return all;
  };
  const pushAll = (all, more) => more.reduce(push, all);

  test.each(["aggregate", "treeAggregate"])("in %s", async (operator) => {
    const zero = [];
    expect(canonical(await sc.range(0, 9, 1, 9)[operator](zero, push, pushAll))).toEqual(upTo(9));
    expect(zero).toEqual([]);
  });

  test("in aggregateByKey", async () => {
    const zero = [];
    const groups = sc
      .range(0, 6, 1, 2)
      .keyBy((n) => n % 2)
      .aggregateByKey(zero, push, pushAll);
    expect(await groups.collect()).toEqual([
      [0, [0, 2, 4]],
      [1, [1, 3, 5]],
    ]);
    expect(zero).toEqual([]);
  });
});

describe("captured values", () => {
  test("are those at the time of the call", async () => {
    let factor = 2;
    const doubled = sc.range(1, 3).map((n) => n * factor);
    factor = 10;
    expect(await doubled.collect()).toEqual([2, 4]);
  });

  test("are fresh in each partition, whichever executor runs it", async () => {
    const seen = [];
    const counts = sc.range(0, 8, 1, 4).map((n) => seen.push(n));
    expect(await counts.collect()).toEqual([1, 2, 1, 2, 1, 2, 1, 2]);
    expect(await counts.coalesce(1).collect()).toEqual([1, 2, 1, 2, 1, 2, 1, 2]);
  });

  test("that cannot travel are refused by their path, with a remedy", () => {
    const lookups = { other: sc.range(1) };
    expect(() => sc.range(1).map(() => lookups.other.count())).toThrow(
      /map's function: lookups\.other .*Join the two/,
    );
    expect(() => sc.range(1).filter(() => sc.range(1))).toThrow(
      /filter's function: sc .*outside the function/,
    );
  });
});

test("a record whose class keeps functions on each instance is refused by the class's name", async () => {
  class Amount {
    format = () => "1.50";
  }
  const amounts = sc.range(1).map(() => ({ price: new Amount() }));
  await expect(amounts.collect()).rejects.toThrow(/price\.format is a function that each Amount holds/);
});
