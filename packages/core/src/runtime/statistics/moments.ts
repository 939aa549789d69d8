export type MomentsState = Pick<Moments, "count" | "sum" | "mean" | "squares" | "min" | "max">;

/** Count, mean and spread of numbers, by Welford's update and Chan's merge, which do not lose small differences. */
export class Moments {
  count = 0;
  sum = 0;
  mean = 0;
  /** The sum of squared distances from the mean. */
  squares = 0;
  min = Infinity;
  max = -Infinity;

  add(value: number): void {
    const delta = value - this.mean;
    this.count++;
    this.sum += value;
    this.mean += delta / this.count;
    this.squares += delta * (value - this.mean);
    this.min = Math.min(this.min, value);
    this.max = Math.max(this.max, value);
  }

  merge(other: MomentsState): this {
    if (other.count === 0) return this;
    const count = this.count + other.count;
    const delta = other.mean - this.mean;
    this.squares +=
      other.squares + (this.count === 0 ? 0 : (delta * delta * this.count * other.count) / count);
    this.mean += delta * (other.count / count);
    this.count = count;
    this.sum += other.sum;
    this.min = Math.min(this.min, other.min);
    this.max = Math.max(this.max, other.max);
    return this;
  }
}
