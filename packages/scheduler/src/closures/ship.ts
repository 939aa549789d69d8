import { serialize } from "node:v8";
import { ShippingError } from "../errors.js";
import { forgetDescriptors } from "./class-descriptors.js";
import { pack } from "./encode/pack-envelope.js";
import type { PackageLocation } from "./format.js";

/** A snapshot of a value, ready for another process. */
export interface Shipment {
  readonly bytes: Uint8Array;
  /** The accumulators, broadcasts and other handles that it refers to. */
  readonly handles: readonly object[];
  /** The npm packages that it imports, without their own dependencies. */
  readonly packages: readonly PackageLocation[];
}

/**
 * Takes a snapshot of a value, with the code of its functions and everything they capture.
 *
 * @param label Names the value in an error, as in "map's function".
 * @param options `ignoresResult` says that the value is a function that will be called only for its effects.
 * @throws ShippingError if something in it cannot travel.
 */
export function ship(
  value: unknown,
  label: string,
  options: { readonly ignoresResult?: boolean } = {},
): Shipment {
  forgetDescriptors();
  const { envelope, manifest } = pack(value, label);
  if (options.ignoresResult && manifest.faultIfResultIgnored)
    throw new ShippingError(`cannot send ${label}: ${manifest.faultIfResultIgnored}`);
  return {
    bytes: serialize(envelope),
    handles: [...manifest.handles],
    packages: [...manifest.packages.values()],
  };
}
