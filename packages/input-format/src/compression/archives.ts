// Archives that hold their files unpacked. Their headers are ASCII, so they would pass for text.

const TAR_BLOCK = 512;
const CHECKSUM_START = 148;
const CHECKSUM_END = 156;
const SPACE = 0x20;

/** How much of a file's start `archiveKind` needs. */
export const ARCHIVE_HEAD_LENGTH = TAR_BLOCK;

/** Each takes a whole header, so that no line of digits is mistaken for one. */
const HEADERS: [kind: string, header: RegExp][] = [
  ["an ar archive", /^!<(arch|thin)>\n.{48}[\d ]{10}`\n/s],
  ["a cpio archive", /^(07070[12][\da-f]{104}|070707[0-7]{70})[^\0\n]+\0/i],
];

export function archiveKind(head: Buffer): string | undefined {
  if (isTarHeader(head)) return "a tar archive";
  if (head[0] !== "!".charCodeAt(0) && head[0] !== "0".charCodeAt(0)) return undefined;
  const text = head.toString("latin1");
  return HEADERS.find(([, header]) => header.test(text))?.[0];
}

/** By the checksum, which every kind of tar has. The oldest has no "ustar", and text may have one. */
function isTarHeader(head: Buffer): boolean {
  if (head.length < TAR_BLOCK || !head.includes(0)) return false;
  const digits = /^ *([0-7]+)[\0 ]*$/.exec(head.toString("latin1", CHECKSUM_START, CHECKSUM_END))?.[1];
  if (digits === undefined) return false;
  const block = Buffer.from(head.subarray(0, TAR_BLOCK)).fill(SPACE, CHECKSUM_START, CHECKSUM_END);
  // Some old programs summed signed bytes.
  const sums = [block, Int8Array.from(block)].map((bytes) => [...bytes].reduce((sum, byte) => sum + byte));
  return sums.includes(Number.parseInt(digits, 8));
}
