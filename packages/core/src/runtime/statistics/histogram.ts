/** Counts numbers between ascending edges. Each bucket includes its lower edge, and the last its upper too. */
export class Histogram {
  readonly counts: number[];

  /** With `even`, the bucket is found by division, as Spark does: at an edge that can round the other way. */
  constructor(
    private readonly edges: readonly number[],
    private readonly even: boolean,
  ) {
    this.counts = edges.slice(1).map(() => 0);
  }

  add(value: number): void {
    const { edges, counts } = this;
    const min = edges[0];
    const max = edges[counts.length];
    if (!(value >= min && value <= max)) return;
    let low = 0;
    if (this.even) {
      low = Math.min(Math.trunc(((value - min) / (max - min)) * counts.length) || 0, counts.length - 1);
    } else {
      for (let high = counts.length - 1; low < high; ) {
        const middle = (low + high + 1) >>> 1;
        if (edges[middle] <= value) low = middle;
        else high = middle - 1;
      }
    }
    counts[low]++;
  }
}
