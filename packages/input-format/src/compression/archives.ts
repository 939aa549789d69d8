// Archives that hold their files unpacked. Their headers are mostly ASCII, so they would pass for text.

const TAR_BLOCK = 512;
const CHECKSUM_START = 148;
const CHECKSUM_END = 156;
const SPACE = 0x20;

/** How much of a file's start `archiveKind` needs. */
export const ARCHIVE_HEAD_LENGTH = TAR_BLOCK;

const AR_HEADER = /^!<(arch|thin)>\n.{48}[\d ]{10}`\n/s;
/** Up to the end of the first name, so that a line of digits is not mistaken for one. */
const CPIO_HEADER = /^(07070[12][\da-f]{104}|070707[0-7]{70})[^\0\n]+\0/i;
const CPIO_MAGIC = 0o070707;
const CPIO_NAME_SIZE_AT = 20;
const CPIO_NAME_AT = 26;

export function archiveKind(path: string, head: Buffer): string | undefined {
  // An ar archive starts with `!`, and the others end a name with a zero, which text seldom has.
  if (head[0] !== 0x21 && !head.includes(0)) return undefined;
  const text = head.toString("latin1");
  if (AR_HEADER.test(text)) return "an ar archive";
  if (isTarHeader(head) || isEmptyTar(path, head)) return "a tar archive";
  return CPIO_HEADER.test(text) || isBinaryCpioHeader(head) ? "a cpio archive" : undefined;
}

/** By the checksum, which every kind of tar has. The oldest has no "ustar", and text may have one. */
function isTarHeader(head: Buffer): boolean {
  if (head.length < TAR_BLOCK) return false;
  const digits = /^ *([0-7]+)[\0 ]*$/.exec(head.toString("latin1", CHECKSUM_START, CHECKSUM_END))?.[1];
  if (digits === undefined) return false;
  const block = Buffer.from(head.subarray(0, TAR_BLOCK)).fill(SPACE, CHECKSUM_START, CHECKSUM_END);
  // Some old programs summed signed bytes.
  const sums = [block, Int8Array.from(block)].map((bytes) => [...bytes].reduce((sum, byte) => sum + byte));
  return sums.includes(Number.parseInt(digits, 8));
}

/** It is all zeros. So is the start of a log that was truncated while open, so the name must agree. */
function isEmptyTar(path: string, head: Buffer): boolean {
  return /\.tar$/i.test(path) && head.length === TAR_BLOCK && head.every((byte) => byte === 0);
}

/** In either byte order, it gives the size of the name that follows it. */
function isBinaryCpioHeader(head: Buffer): boolean {
  const nameSize = head.indexOf(0, CPIO_NAME_AT) + 1 - CPIO_NAME_AT;
  if (nameSize < 2) return false;
  return (["readUInt16LE", "readUInt16BE"] as const).some(
    (read) => head[read](0) === CPIO_MAGIC && head[read](CPIO_NAME_SIZE_AT) === nameSize,
  );
}
