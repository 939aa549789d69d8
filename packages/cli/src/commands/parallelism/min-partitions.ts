/** What `textFile` asks for unless told. */
export function defaultMinPartitions(defaultParallelism: number): number {
  return Math.min(defaultParallelism, 2);
}
