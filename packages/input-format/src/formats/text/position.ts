import type { Content } from "../../compression/content.js";

/** A line number costs a read of all that comes before it. */
const LINE_COUNT_LIMIT = 64 * 1024 * 1024;

/** Some text of a file, and the byte at which it starts. */
export interface Located {
  text: string;
  offset: number;
}

/** Names a place in a file for an error message, with its line number if that is cheap to find. */
export function describePosition({ path, read }: Content, offset: number): string {
  if (offset > LINE_COUNT_LIMIT) return `${path}, byte ${offset}`;
  let line = 1;
  let previous = 0;
  for (const chunk of read(0, offset)) {
    for (let i = 0; i < chunk.length; i++) {
      if (chunk[i] === 0x0d || (chunk[i] === 0x0a && previous !== 0x0d)) line++;
      previous = chunk[i];
    }
  }
  return `${path}, line ${line} (byte ${offset})`;
}
