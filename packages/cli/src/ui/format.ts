import { types } from "node:util";
import bytes from "bytes";

/** `1,234`. `toLocaleString` would load ICU's data, which is slow. */
export function grouped(n: number): string {
  return String(Math.round(n)).replace(/\B(?=(\d{3})+$)/g, ",");
}

export function counted(n: number, noun: string): string {
  return `${grouped(n)} ${noun}${n === 1 ? "" : "s"}`;
}

/** `1.5 MiB` */
export function byteSize(n: number): string {
  return (bytes.format(n, { decimalPlaces: 1, unitSeparator: " " }) as string).replace(/(?<=[A-Z])B$/, "iB");
}

export function percent(part: number, whole: number): string {
  return `${(whole === 0 ? 0 : (100 * part) / whole).toFixed(1)}%`;
}

export function shortened(text: string, length: number): string {
  const chars = [...text.slice(0, 2 * length + 1)];
  return chars.length > length ? `${chars.slice(0, length - 1).join("")}…` : text;
}

/** Keeps both ends: a name ends in its line, and a message in its remedy or its place. */
export function abridged(text: string, length: number): string {
  if (text.length <= length) return text;
  const half = Math.floor(length / 2);
  const head = text.slice(0, half).replace(/[\ud800-\udbff]$/, "");
  return `${head}…${text.slice(1 - half).replace(/^[\udc00-\udfff]/, "")}`;
}

/** JSON, in which what it has no notation for is text: a bigint's digits, `NaN`, and bytes in hexadecimal. */
export function toJson(value: unknown): string {
  return JSON.stringify(value, function (this: Record<string, unknown>, name, converted) {
    const given = this[name];
    if (types.isUint8Array(given)) return `0x${Buffer.from(given).toString("hex")}`;
    if (types.isMap(given)) return [...given];
    return typeof given === "bigint" || (typeof given === "number" && !Number.isFinite(given))
      ? String(given)
      : converted;
  });
}
