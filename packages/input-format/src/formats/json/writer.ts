import { pathStep, show } from "../../../../../common/describe.js";
import type { RecordModel } from "../record-model.js";
import { cannotSave, lineWriter, type RecordWriter } from "../record-writer.js";

const MAX_DEPTH = 1000;
const MAX_SHOWN_PATH = 80;

/** A part of a value that JSON cannot hold. */
interface Loss {
  path: string;
  what: string;
}

/** JSON Lines. Undefined properties are omitted, -0 is 0 and `toJSON` is honoured; other losses are errors. */
export function jsonWriter(model: RecordModel): RecordWriter {
  return lineWriter((record) => {
    const loss = findJsonLoss(record, 0, model);
    if (!loss) return JSON.stringify(record);
    const path = loss.path.length > MAX_SHOWN_PATH ? `${loss.path.slice(0, MAX_SHOWN_PATH)}…` : loss.path;
    const problem = `record${path} is ${loss.what}, which JSON cannot hold; convert it or use saveAsObjectFile`;
    throw cannotSave(record, "JSON", problem);
  });
}

/** A walk of its own, because a replacer would take `JSON.stringify` off its fast path. */
export function findJsonLoss(value: unknown, depth: number, model: RecordModel): Loss | undefined {
  if (typeof value === "string" || typeof value === "boolean" || value === null) return undefined;
  if (typeof value !== "object") return Number.isFinite(value) ? undefined : { path: "", what: show(value) };
  if (depth === MAX_DEPTH) return { path: "", what: `circular or nested more than ${MAX_DEPTH} levels deep` };
  if (value instanceof Date)
    return Number.isNaN(value.getTime()) ? { path: "", what: show(value) } : undefined;
  const { toJSON } = value as { toJSON?: unknown };
  if (typeof toJSON === "function" && !Buffer.isBuffer(value))
    return findJsonLoss(toJSON.call(value), depth + 1, model);
  if (Array.isArray(value)) {
    for (let i = 0; i < value.length; i++) {
      const loss = findJsonLoss(value[i], depth + 1, model);
      if (loss) return { path: `[${i}]${loss.path}`, what: loss.what };
    }
    return undefined;
  }
  if (model.kindOf(value).base !== "Object")
    return { path: "", what: `an instance of ${value.constructor.name}` };
  const fields = Object.values(value);
  for (let i = 0; i < fields.length; i++) {
    const loss = fields[i] === undefined ? undefined : findJsonLoss(fields[i], depth + 1, model);
    if (loss) return { path: pathStep(Object.keys(value)[i]) + loss.path, what: loss.what };
  }
  return undefined;
}
