/** Where at least one pair of map and reduce partition in this many has a block, asking every map wastes little. */
const DENSE = 4;

/** Which maps of a complete shuffle may have written to each reduce partition. It is linear in their blocks. */
export class WriterIndex {
  /** No reduce partition from here on has a block. */
  private readonly width: number;
  /** Map partitions in order: of a sparse shuffle, those of each reduce partition end to end; else each map once. */
  private readonly maps: Uint32Array;
  /** Of a sparse shuffle, where each reduce partition starts in `maps`. */
  private readonly starts: Uint32Array | undefined;

  /** @param indexes Each map's sorted triples of reduce partition, offset and length. */
  constructor(indexes: readonly Float64Array[]) {
    const blocks = indexes.reduce((sum, index) => sum + index.length / 3, 0);
    this.width = indexes.reduce((width, index) => Math.max(width, (index.at(-3) ?? -1) + 1), 0);
    if (blocks * DENSE >= indexes.length * this.width) {
      this.maps = Uint32Array.from(indexes.keys());
      return;
    }
    const starts = new Uint32Array(this.width + 1);
    forEachPair(indexes, (_, reduce) => starts[reduce + 1]++);
    for (let reduce = 0; reduce < this.width; reduce++) starts[reduce + 1] += starts[reduce];
    const maps = new Uint32Array(starts[this.width]);
    const next = starts.slice();
    forEachPair(indexes, (map, reduce) => {
      maps[next[reduce]++] = map;
    });
    this.maps = maps;
    this.starts = starts;
  }

  writersOf(reduce: number): Iterable<number> {
    if (reduce >= this.width) return [];
    return this.starts ? this.maps.subarray(this.starts[reduce], this.starts[reduce + 1]) : this.maps;
  }
}

function forEachPair(indexes: readonly Float64Array[], visit: (map: number, reduce: number) => void): void {
  for (const [map, index] of indexes.entries()) {
    for (let i = 0; i < index.length; i += 3) if (i === 0 || index[i] !== index[i - 3]) visit(map, index[i]);
  }
}
