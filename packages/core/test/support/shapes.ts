import { crc32 } from "node:zlib";

const PINNED_BYTES = 2 ** 20;

export class Parcel {
  constructor(id, content) {
    this.id = id;
    this.content = content;
  }
}

const filled = (id, bytes) => Buffer.alloc(bytes, `${id} abcdefghij `);
const times = (count, make) => Array.from({ length: Math.max(1, Math.floor(count)) }, (_, i) => make(i));

/** For each shape, a record that takes about `bytes` of its own, or pins a megabyte. All can be keys. */
export const SHAPES = {
  text: (id, bytes) => filled(id, bytes).toString(),
  wideText: (id, bytes) => `${filled(id, bytes >> 1)}語`,
  deep: (id, bytes) =>
    times(bytes / 10_000, () => times(100, (i) => i).reduce((inner, i) => [{ inner, i }], id)),
  wide: (id, bytes) => Object.fromEntries(times(bytes / 80, (i) => [`field ${i}`, id + i / 2])),
  sparse: (id, bytes) => times(bytes / 10_000, (i) => Object.assign({}, { [900 - (i % 7)]: id })),
  binary: (id, bytes) => ({
    id,
    bytes: filled(id, bytes >> 1),
    numbers: new Float64Array(bytes >> 4).fill(id),
  }),
  slicedText: (id, bytes) =>
    filled(id, PINNED_BYTES)
      .toString(id % 2 ? "utf8" : "latin1")
      .slice(0, 13 + (bytes % 50)),
  slicedBytes: (id, bytes) => [filled(id, PINNED_BYTES).subarray(0, 13 + (bytes % 50))],
  instance: (id, bytes) =>
    new Parcel(
      id,
      times(bytes / 100, (i) => new Parcel(i, new Date(id))),
    ),
};

/** A checksum of all that a record holds, with its classes. */
export function fingerprint(record) {
  let sum = 0;
  const texts = [];
  const pending = [record];
  while (pending.length > 0) {
    const value = pending.pop();
    if (typeof value !== "object") texts.push(typeof value, value);
    else {
      texts.push(value.constructor.name);
      if (ArrayBuffer.isView(value)) sum = crc32(value.length > 0 ? value : "", sum);
      else if (value instanceof Date) texts.push(value.getTime());
      else for (const key of Object.keys(value)) pending.push(key, value[key]);
    }
  }
  return crc32(texts.join(), sum);
}
