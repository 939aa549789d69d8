/** Copying this many bytes takes about as long as putting one key or value in a `Map`. */
const BYTES_PER_OPERAND = 128;

/** What it takes to rebuild a value once. */
export interface CopyCost {
  /** In operands: roughly, keys and values. */
  readonly total: number;
  /** The captured variable that costs most, unless more lies outside any. */
  readonly variable: string | undefined;
}

/** Adds up the work of rebuilding a graph, by the nearest captured variable. */
export class CostTally {
  /** The variable whose value is being written. */
  variable: string | undefined;
  private readonly costs = new Map<string | undefined, number>();
  private charged = 0;
  private bytes = 0;

  constructor(private readonly operandsWritten: () => number) {}

  addBytes(count: number): void {
    this.bytes += count;
  }

  /** Charges what is written from now on to `variable`. */
  switchTo(variable: string | undefined): void {
    if (variable === this.variable) return;
    this.settle();
    this.variable = variable;
  }

  finish(): CopyCost {
    this.settle();
    const [variable] = [...this.costs].reduce((most, each) => (each[1] > most[1] ? each : most));
    return { total: this.charged, variable };
  }

  private settle(): void {
    const total = this.operandsWritten() + Math.floor(this.bytes / BYTES_PER_OPERAND);
    this.costs.set(this.variable, (this.costs.get(this.variable) ?? 0) + total - this.charged);
    this.charged = total;
  }
}
