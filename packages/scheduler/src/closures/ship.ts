import { serialize } from "node:v8";
import { ShippingError } from "../errors.js";
import { forgetDescriptors } from "./class-descriptors.js";
import type { CopyCost } from "./encode/copy-cost.js";
import { pack } from "./encode/pack-envelope.js";
import type { Binary, Envelope, PackageLocation } from "./format.js";
import { type ClassVersions, classVersions } from "./identities.js";
import { logPackages } from "./shipped-packages.js";

/** A snapshot of a value, ready for another process. */
export interface Shipment {
  readonly bytes: Uint8Array;
  /** The accumulators, broadcasts and other handles that it refers to. */
  readonly handles: readonly object[];
  /** The npm packages that it imports, without their own dependencies. */
  readonly packages: readonly PackageLocation[];
}

/** What the driver can learn of a shipment without loading it. */
export interface Contents {
  readonly copyCost: CopyCost;
  /** A member of a captured object, such as `stats.bad`, that the function writes and nothing in a task reads. */
  readonly lostWrite: string | undefined;
  readonly classes: ClassVersions;
  /** Of every function in it. */
  readonly sources: readonly string[];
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
  const { bytes, handles, packages } = shipPaged(value, label, (contents) => contents, options);
  return { bytes, handles, packages };
}

/**
 * Like `ship`, for `loadPaged`.
 *
 * @param page Is given views of the value's buffers. It may copy them to pages, or return them to travel in `bytes`.
 */
export function shipPaged(
  value: unknown,
  label: string,
  page: (contents: readonly Uint8Array[]) => Binary,
  options: Parameters<typeof ship>[2] = {},
): Shipment & Contents {
  forgetDescriptors();
  const { envelope, manifest, copyCost, lostWrite } = pack(value, label);
  if (options.ignoresResult && manifest.faultIfResultIgnored)
    throw new ShippingError(`cannot send ${label}: ${manifest.faultIfResultIgnored}`);
  logPackages(manifest.packages);
  const units = envelope.units.map((unit) => ({ ...unit, binary: page(unit.binary) }));
  const sent: Envelope<Binary> = { ...envelope, binary: page(envelope.binary), units };
  return {
    bytes: serialize(sent),
    handles: [...manifest.handles],
    packages: [...manifest.packages.values()],
    copyCost,
    lostWrite: lostWrite(options.ignoresResult === true),
    classes: classVersions(units),
    sources: [...manifest.codes].map(({ source }) => source),
  };
}
