const view = new DataView(new ArrayBuffer(8));

/** The upper half of a double's bits. NaN has many bit patterns, and the JVM's stands for them all. */
export function doubleHighBits(value: number): number {
  if (Number.isNaN(value)) return 0x7ff80000;
  view.setFloat64(0, value);
  return view.getInt32(0);
}

/** The lower half of a double's bits. */
export function doubleLowBits(value: number): number {
  if (Number.isNaN(value)) return 0;
  view.setFloat64(0, value);
  return view.getInt32(4);
}

export function floatBits(value: number): number {
  view.setFloat32(0, value);
  return view.getInt32(0);
}

export function isLong(value: bigint): boolean {
  return BigInt.asIntN(64, value) === value;
}

/** Bits 32 to 63 of a bigint in two's complement. */
export function longHighBits(value: bigint): number {
  view.setBigInt64(0, value);
  return view.getInt32(0);
}

/** Bits 0 to 31 of a bigint in two's complement. */
export function longLowBits(value: bigint): number {
  view.setBigInt64(0, value);
  return view.getInt32(4);
}
