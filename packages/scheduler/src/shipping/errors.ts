/** A value cannot travel between processes. The message names the path to it and a remedy. */
export class ShippingError extends Error {
  override readonly name = "ShippingError";
}
