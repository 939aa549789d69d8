import { compileShape, type ShapeCode } from "./shape-code.js";

export type Struct = Record<string, unknown>;

/** An object with more keys is treated as a dictionary. */
export const MAX_STRUCT_KEYS = 256;
/** Generating code costs about as much as handling this many objects without it. */
const USES_BEFORE_COMPILING = 256;
const MAX_BUCKETS = 1024;
const MAX_BUCKET_SIZE = 16;

/** Gives `object` an own property, even where assigning would reach a setter such as `__proto__`. */
export function defineField(object: object, key: string, value: unknown): void {
  if (key in object) {
    Object.defineProperty(object, key, { value, writable: true, enumerable: true, configurable: true });
  } else (object as Struct)[key] = value;
}

export function createObject(prototype: object | null | undefined): Struct {
  return prototype === undefined ? {} : Object.create(prototype);
}

export function sameKeys(a: readonly string[], b: readonly string[]): boolean {
  if (a.length !== b.length) return false;
  for (let i = 0; i < a.length; i++) if (a[i] !== b[i]) return false;
  return true;
}

/** The objects with one prototype and one list of keys. Its loops are generated once it proves common. */
class Shape {
  private uses = 0;
  private code: ShapeCode | undefined;

  constructor(
    readonly prototype: object | null | undefined,
    readonly keys: readonly string[],
  ) {}

  /** One column per key, or undefined if a row has another shape. The first row must have this one. */
  split(rows: readonly unknown[]): unknown[][] | undefined {
    const prototype = Object.getPrototypeOf(rows[0]);
    const code = this.use(rows.length);
    if (code) return code.split(rows, prototype);
    for (let i = 1; i < rows.length; i++) {
      const row = rows[i];
      if (typeof row !== "object" || row === null || Object.getPrototypeOf(row) !== prototype)
        return undefined;
      if (!sameKeys(Object.keys(row), this.keys)) return undefined;
    }
    return this.keys.map((key) => rows.map((row) => (row as Struct)[key]));
  }

  build(columns: readonly unknown[][], count: number): unknown[] {
    const code = this.use(count);
    if (code) return code.build(columns, count);
    const rows: unknown[] = [];
    for (let i = 0; i < count; i++) {
      const row = createObject(this.prototype);
      for (let k = 0; k < columns.length; k++) defineField(row, this.keys[k], columns[k][i]);
      rows.push(row);
    }
    return rows;
  }

  copy(source: object, copier: { copy(value: unknown): unknown }): object {
    const code = this.use(1);
    if (code) return code.copy(source, copier);
    const copy = createObject(this.prototype);
    for (const key of this.keys) defineField(copy, key, copier.copy((source as Struct)[key]));
    return copy;
  }

  private use(count: number): ShapeCode | undefined {
    if (this.code || this.keys.length > MAX_STRUCT_KEYS) return this.code;
    this.uses += count;
    if (this.uses >= USES_BEFORE_COMPILING) this.code = compileShape(this.prototype, this.keys, defineField);
    return this.code;
  }
}

/** Recent shapes by their last key. Old ones make way, so a long-lived process keeps compiling new ones. */
const buckets = new Map<string | undefined, Shape[]>();

export function shapeOf(prototype: object | null | undefined, keys: readonly string[]): Shape {
  if (keys.length > MAX_STRUCT_KEYS) return new Shape(prototype, keys);
  const lastKey = keys.at(-1);
  let bucket = buckets.get(lastKey);
  if (!bucket) {
    if (buckets.size === MAX_BUCKETS) buckets.clear();
    bucket = [];
    buckets.set(lastKey, bucket);
  }
  for (const shape of bucket) if (shape.prototype === prototype && sameKeys(shape.keys, keys)) return shape;
  if (bucket.length === MAX_BUCKET_SIZE) bucket.pop();
  bucket.unshift(new Shape(prototype, keys));
  return bucket[0];
}
