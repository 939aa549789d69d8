/**
 * Sends functions, with everything they capture, to other processes.
 *
 * On the sending side, `inspect/` asks V8 what a function captures, `code/` parses and wraps its source,
 * `imports/` recognises what belongs to Node or to an npm package, and `encode/` writes the graph that
 * `format.ts` describes. On the receiving side, `decode/` rebuilds it.
 */

export { ShippingError } from "../errors.js";
export { classPackages, describeClass, resolveClass } from "./class-descriptors.js";
export { type Reviver, setDefaultReviver } from "./decode/reviver.js";
export { userStack } from "./decode/user-stack.js";
export type { PackageLocation } from "./format.js";
export { callSite } from "./inspect/call-site.js";
export { type LoadedShipment, loadShipment } from "./load.js";
export { type Shipment, ship } from "./ship.js";
