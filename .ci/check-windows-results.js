// Fails unless the run under Wine ran what it should: node check-windows-results.js RESULTS.json FILTER…
import { readFileSync } from "node:fs";

/** Those that Wine or Windows cannot run. docs/windows.md gives the reasons. */
const MAX_SKIPPED = 15;

const [path, ...filters] = process.argv.slice(2);
const { testResults, numPassedTests, numPendingTests } = JSON.parse(readFileSync(path, "utf8"));
const ran = ({ assertionResults }) => assertionResults.some(({ status }) => status === "passed");

const faults = filters
  .filter((filter) => !testResults.some((file) => file.name.includes(filter) && ran(file)))
  .map((filter) => `No test of ${filter} ran under Wine.`);
if (numPendingTests > MAX_SKIPPED)
  faults.push(`${numPendingTests} tests were skipped under Wine, and only ${MAX_SKIPPED} may be.`);

console.log(
  faults.join("\n") || `Under Wine ${numPassedTests} tests passed, and ${numPendingTests} were skipped.`,
);
process.exitCode = faults.length > 0 ? 1 : 0;
