// ISO 8601, and the spellings of it that databases and spreadsheets write. The year comes first in all of them, so none
// is ambiguous.
const DAY = /([+-]\d{4,6}|\d{4})([-/.])(\d\d?)\2(\d\d?)/;
const TIME = /(\d\d?):(\d\d)(?::(\d\d)(?:[.,](\d+))?)?/;
const ZONE = /Z|UTC|GMT|([+-])([01]\d|2[0-3])(?::?([0-5]\d)(?::([0-5]\d))?)?/;
const DATE = new RegExp(`^${DAY.source}(?:[T ]${TIME.source}(?: ?(?:${ZONE.source}))?)?$`, "i");

const DAY_MS = 86_400_000;

/** A time without a zone is UTC, so that every executor reads it alike. Digits beyond the millisecond are dropped. */
export function parseDate(text: string): Date | undefined {
  const match = DATE.exec(text);
  if (!match) return undefined;
  const [, year, , month, day, hours = 0, minutes = 0, seconds = 0, fraction = "", sign, ...zone] = match;
  const date = new Date(0);
  // `Date.UTC` would take the years up to 99 for 1900 and on.
  const midnight = date.setUTCFullYear(+year, +month - 1, +day);
  const time = duration(hours, minutes, seconds) + +fraction.slice(0, 3).padEnd(3, "0");
  // `Date` rolls 30 February over into March.
  if (date.getUTCMonth() !== +month - 1 || +minutes > 59 || +seconds > 59 || time > DAY_MS) return undefined;
  const offset = sign === undefined ? 0 : duration(zone[0], zone[1] ?? 0, zone[2] ?? 0);
  return Number.isNaN(date.setTime(midnight + time - (sign === "-" ? -offset : offset))) ? undefined : date;
}

function duration(hours: string | number, minutes: string | number, seconds: string | number): number {
  return 1000 * (3600 * +hours + 60 * +minutes + +seconds);
}
