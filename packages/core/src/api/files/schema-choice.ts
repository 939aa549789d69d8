/**
 * Records get the columns of all files, so those of a skipped folder could still show in a result. They cannot if the job
 * sees only some fields, and the other files settle what those are. Then the skipped files' schemas are not read either.
 *
 * An error shows a whole record too. So the failed task must be fit to run again with all schemas, or else no function that
 * is given a whole record may fail.
 */
import type { KnownFields, PartitionValues } from "@rdd-ts/input-format/internal";
import { fieldsSeen } from "../../planner/skipping/fields-seen.js";
import { type Chain, filteringOf, predicateOf } from "../../planner/skipping/predicate-of.js";
import type { SourceUse } from "../../planner/skipping/source-chains.js";
import { folderSummary, folderTest } from "../../planner/skipping/tables.js";
import { cannotFail } from "../../runtime/skipping/judge.js";
import { builtinsUsed } from "../../runtime/skipping/predicate-parts.js";
import type { Settings } from "../driver/settings.js";

export interface SchemaChoice {
  /** Whether the schemas of a folder's files are to be read. */
  readonly keeps: (values: PartitionValues) => boolean;
  /** Whether those are enough, given what they say and the folders that were left out. */
  suffices(fields: KnownFields, leftOut: readonly PartitionValues[]): boolean;
  /** Whether a task that fails on one of the source's records may run again. */
  readonly isRepeatable: boolean;
}

function mayFailOnWholeRecord(chain: Chain, fields: KnownFields): boolean {
  const starts = chain.map((_, last) => chain.slice(0, last + 1));
  const { predicate, stop } = predicateOf(starts.find(fieldsSeen) ?? chain);
  return stop !== undefined || !cannotFail(predicate, folderSummary([], fields));
}

/** For all the ways in which a job reads a source with these `options`. */
export function schemaChoiceFor(
  uses: readonly SourceUse[],
  options: object,
  { setup }: Settings,
): SchemaChoice | undefined {
  const chains = uses.map(({ chain }) => chain);
  const predicates = chains.map((chain) => filteringOf(chain)?.predicate);
  if (chains.length === 0 || !predicates.every((each) => each !== undefined)) return undefined;
  // It may replace a standard function, which only the executors would know.
  if (setup && predicates.some((predicate) => builtinsUsed(predicate).length > 0)) return undefined;
  const seen = chains.map(fieldsSeen);
  if (!("columns" in options) && seen.includes(undefined)) return undefined;
  const anyKeeps = (fields?: KnownFields): SchemaChoice["keeps"] => {
    const tests = predicates.map((predicate) => folderTest(predicate, fields));
    return (values) => tests.some((keeps) => keeps(values));
  };
  const isRepeatable = uses.every((use) => use.isRepeatable);
  const errorsAreExact = (fields: KnownFields): boolean =>
    isRepeatable ||
    fields.areSettled(undefined) ||
    !chains.some((chain) => mayFailOnWholeRecord(chain, fields));
  return {
    isRepeatable,
    keeps: anyKeeps(),
    suffices: (fields, leftOut) =>
      seen.every((names) => fields.areSettled(names)) &&
      errorsAreExact(fields) &&
      !leftOut.some(anyKeeps(fields)),
  };
}
