import { VIEWS } from "./builtins.js";
import { type Kind, kindOf } from "./kinds.js";
import { MAX_STRUCT_KEYS, sameKeys } from "./shapes.js";
import { Tag } from "./tags.js";
import { NOT_A_TREE } from "./tree-check.js";

/** Objects of further shapes are stored as dictionaries, so that sorting a row takes bounded time. */
const MAX_SHAPES = 16;
const MAX_GROUPS = 64;

/** The rows of a column that can be stored the same way. */
export interface Group {
  /** Numbers are all `Float` and arrays all `List` here; writing them may find something narrower. */
  readonly tag: number;
  readonly kind: Kind | undefined;
  readonly keys: readonly string[] | undefined;
  readonly rows: unknown[];
}

export function tagOfPrimitive(value: unknown): number {
  if (typeof value === "number") return Tag.Float;
  if (typeof value === "string") return Tag.String;
  if (typeof value === "boolean") return Tag.Boolean;
  if (typeof value === "bigint") return Tag.BigInt;
  if (value === undefined) return Tag.Undefined;
  if (value === null) return Tag.Null;
  throw NOT_A_TREE;
}

export function tagOfKind({ base, prototype }: Kind): number {
  if (base === "Object") return Tag.Struct;
  if (prototype !== undefined) throw NOT_A_TREE;
  if (base === "Array") return Tag.List;
  if (base === "Date") return Tag.Date;
  if (base === "Map") return Tag.Map;
  if (base === "Set") return Tag.Set;
  if (VIEWS.includes(base)) return Tag.Binary;
  throw NOT_A_TREE;
}

/** Sorts the rows of a column into groups. `choices` holds the group of each row. */
export function groupRows(rows: readonly unknown[]): { groups: Group[]; choices: number[] } {
  const groups: Group[] = [];
  const choices: number[] = [];
  for (let i = 0; i < rows.length; i++) {
    const row = rows[i];
    const kind = typeof row === "object" && row !== null ? kindOf(row) : undefined;
    let tag = kind ? tagOfKind(kind) : tagOfPrimitive(row);
    let keys = tag === Tag.Struct ? Object.keys(row as object) : undefined;
    let choice = findGroup(groups, tag, kind, keys);
    if (choice < 0 && keys && (keys.length > MAX_STRUCT_KEYS || groups.length >= MAX_SHAPES)) {
      tag = Tag.Dictionary;
      keys = undefined;
      choice = findGroup(groups, tag, kind, keys);
    }
    if (choice < 0) {
      if (groups.length === MAX_GROUPS) throw NOT_A_TREE;
      choice = groups.push({ tag, kind, keys, rows: [] }) - 1;
    }
    groups[choice].rows.push(row);
    choices.push(choice);
  }
  return { groups, choices };
}

function findGroup(groups: Group[], tag: number, kind: Kind | undefined, keys: string[] | undefined): number {
  for (let g = 0; g < groups.length; g++) {
    const group = groups[g];
    if (group.tag === tag && group.kind === kind && (!keys || sameKeys(keys, group.keys ?? []))) return g;
  }
  return -1;
}
