// A small block may decode to a huge record. So in a task's output such a block follows a notice of the heap it needs, and the
// driver can refuse it unread. A notice starts with a zero, which as a count of records no other block there has.

const NOTICE_BYTES = 9;

export function sizeNotice(bytes: number): Uint8Array {
  const notice = Buffer.alloc(NOTICE_BYTES);
  notice.writeDoubleLE(bytes, 1);
  return notice;
}

/** The size that a notice gives, or undefined for a block of records. */
export function noticedSize(block: Uint8Array): number | undefined {
  return block[0] === 0 && block.length === NOTICE_BYTES ? Buffer.from(block).readDoubleLE(1) : undefined;
}
