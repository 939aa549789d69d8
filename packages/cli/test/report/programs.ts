// Programs with a known trouble. Their first line is line 3.

export const HOT_JOIN = `const big = sc.range(0, 600_000, 1, 8).map((i) => [i % 10 < 7 ? "un" + "known" : "c" + (i % 997), i]).setName("orders");
const small = sc.range(0, 997).map((i) => [i === 0 ? "unknown" : "c" + i, "name " + i]);
`;

export const SQUARE_JOIN = `const left = sc.range(0, 20_000, 1, 4).map((i) => [i % 8 ? i : -1, i]);
const right = left.mapValues((v) => -v);
`;

export const HOT_SORT = `const rows = sc.range(0, 400_000, 1, 4).map((i) => ({ key: i % 5 ? "same" : "k" + i, id: i }));
`;

/** A hot key whose partition spills, a retry, and then a failure. It needs little `executorMemory`. */
export const TROUBLED = `const groups = sc.range(0, 100_000, 1, 4).map((i) => {
  if (i === 0 && TaskContext.get().attemptNumber === 0) throw new Error("<b>once</b>");
  return [i % 4 ? "<i>hot</i>" : i / 4, String(i)];
}).groupByKey(4).setName("<u>groups</u>");
sc.setJobDescription("<s>sizes</s>"); await groups.mapValues((values) => values.length).count();
await groups.foreach(() => { throw new Error("</pre><script>always</script>"); });`;
