/** Spark could not be found, configured, started or kept running. The message has the remedy. */
export class SparkError extends Error {
  override readonly name = "SparkError";
}
