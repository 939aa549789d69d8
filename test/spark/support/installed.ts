import { describe, test } from "vitest";
import { isWindows } from "../../support/platform.js";

/** Tests that need the Spark which an environment variable names. Without it they are skipped aloud, or in CI fail. */
export function describeSpark(
  variable: "SPARK_HOME" | "SPARK35_HOME",
  title: string,
  body: (home: string) => void,
) {
  const home = process.env[variable];
  const reason = `${variable} is not set. To install Spark: eval "$(.ci/install-spark)"`;
  if (isWindows) {
    test.skip(`${title} (the Spark backend does not run on Windows)`);
  } else if (home) {
    describe(title, { timeout: 300_000 }, () => body(home));
  } else if (process.env.RDD_TS_REQUIRE_SPARK === "1") {
    test(title, () => Promise.reject(new Error(reason)));
  } else {
    process.stderr.write(`Skipped the tests of "${title}": ${reason}\n`);
    test.skip(title);
  }
}
