import { permanent } from "../../../../common/errors.js";
import { malformed } from "./block-reader.js";

/** How to take an instance of a built-in class apart and put it together again. */
export interface Builtin<T = object> {
  /** What `create` needs: a primitive or bytes, never another part of the record. */
  seed?(value: T): unknown;
  create(seed: never): T;
  /** Contents other than enumerable properties. They may lead back to the value. */
  items?(value: T): readonly unknown[];
  fill?(value: T, items: readonly unknown[]): void;
}

const ERRORS = ["", "Aggregate", "Eval", "Range", "Reference", "Syntax", "Type", "URI"].map(
  (s) => `${s}Error`,
);
const HIDDEN_ERROR_KEYS = ["name", "stack", "message", "cause", "errors"];
const ELEMENTS =
  "Int8 Uint8 Uint8Clamped Int16 Uint16 Int32 Uint32 Float16 Float32 Float64 BigInt64 BigUint64";
/** Classes whose instances are just the bytes they view. */
export const VIEWS: readonly string[] = [
  "Buffer",
  "DataView",
  ...ELEMENTS.split(" ").map((s) => `${s}Array`),
];

const globals = globalThis as unknown as Record<string, (new (argument: unknown) => object) | undefined>;

export function bytesOf(view: ArrayBufferView): Uint8Array {
  return view instanceof Uint8Array ? view : new Uint8Array(view.buffer, view.byteOffset, view.byteLength);
}

/** Whether an array has no holes and no named properties. */
export function isDense(array: readonly unknown[]): boolean {
  // `Object.keys` would make a string of every index.
  if (Object.values(array).length !== array.length) return false;
  for (let i = 0; i < array.length; i++) if (array[i] === undefined && !(i in array)) return false;
  return true;
}

function construct(name: string, argument: unknown): object {
  const Class = globals[name];
  if (!Class)
    throw permanent(
      new Error(`a record holds a ${name}, which Node ${process.version} lacks; use a newer Node`),
    );
  return new Class(argument);
}

function view(name: string): Builtin<ArrayBufferView> {
  return {
    seed: bytesOf,
    create(bytes: Uint8Array): ArrayBufferView {
      if (name === "Buffer") return Buffer.from(bytes);
      const copy = new Uint8Array(bytes);
      return name === "Uint8Array" ? copy : (construct(name, copy.buffer) as ArrayBufferView);
    },
  };
}

function error(name: string): Builtin<Record<string, unknown>> {
  return {
    create(): Record<string, unknown> {
      const blank = construct(name, name === "AggregateError" ? [] : undefined) as Record<string, unknown>;
      for (const key of HIDDEN_ERROR_KEYS) delete blank[key];
      return blank;
    },
    items: (value) =>
      HIDDEN_ERROR_KEYS.flatMap((key) =>
        Object.getOwnPropertyDescriptor(value, key)?.enumerable === false ? [key, value[key]] : [],
      ),
    fill(value: object, items: readonly unknown[]): void {
      for (let i = 0; i < items.length; i += 2) {
        Object.defineProperty(value, items[i] as string, {
          value: items[i + 1],
          writable: true,
          configurable: true,
        });
      }
    },
  };
}

/** An array that is not dense is created at its length, and its elements travel as properties. */
const array: Builtin<unknown[]> = {
  seed: (value) => (isDense(value) ? undefined : value.length),
  create: (length: number | undefined) => (length === undefined ? [] : new Array(length)),
  items: (value) => (isDense(value) ? value : []),
  fill(value: unknown[], items: readonly unknown[]): void {
    for (const item of items) value.push(item);
  },
};

// These call the built-in methods directly, since a subclass may override them.
const map: Builtin<Map<unknown, unknown>> = {
  create: () => new Map(),
  items: (value) => [...Map.prototype.entries.call(value)].flat(),
  fill(value: Map<unknown, unknown>, items: readonly unknown[]): void {
    for (let i = 0; i < items.length; i += 2) value.set(items[i], items[i + 1]);
  },
};

const set: Builtin<Set<unknown>> = {
  create: () => new Set(),
  items: (value) => [...Set.prototype.values.call(value)],
  fill(value: Set<unknown>, items: readonly unknown[]): void {
    for (const item of items) value.add(item);
  },
};

const regExp: Builtin<RegExp> = {
  seed: (value) => `${value.flags}/${value.source}`,
  create: (seed: string) => new RegExp(seed.slice(seed.indexOf("/") + 1), seed.slice(0, seed.indexOf("/"))),
};

const arrayBuffer: Builtin<ArrayBuffer> = {
  seed: (value) => new Uint8Array(value),
  create: (bytes: Uint8Array) => new Uint8Array(bytes).buffer,
};

function wrapper(prototype: { valueOf(): unknown }, create: (seed: never) => object): Builtin {
  return { seed: (value) => prototype.valueOf.call(value), create };
}

/** The built-in classes that records may hold, by the name under which blocks store them. */
export const BUILTINS: ReadonlyMap<string, Builtin> = new Map<string, Builtin>([
  ["Object", { create: () => ({}) }],
  ["Array", array],
  ["Map", map],
  ["Set", set],
  ["RegExp", regExp],
  ["ArrayBuffer", arrayBuffer],
  ["Date", wrapper(Date.prototype, (time: number) => new Date(time))],
  ...[Boolean, Number, String, BigInt].map(
    (Class) => [Class.name, wrapper(Class.prototype, Object)] as const,
  ),
  ...VIEWS.map((name) => [name, view(name)] as const),
  ...ERRORS.map((name) => [name, error(name)] as const),
]);

export function builtinNamed(name: string): Builtin {
  const builtin = BUILTINS.get(name);
  if (!builtin) throw malformed(`unknown built-in class ${JSON.stringify(name)}`);
  return builtin;
}
