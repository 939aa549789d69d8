import type { Zlib } from "node:zlib";
import { Gunzip } from "minizlib";
import { InputError } from "../errors.js";

/** Deflate expands at most about 1,000 times, so one step never yields more than 16 MiB. */
const STEP = 16 * 1024;

/** Decompresses a gzip stream of any number of members, checking their checksums. */
export function* gunzip(path: string, compressed: Iterable<Buffer>): Generator<Buffer> {
  const inflater = new Gunzip({});
  const output: Buffer[] = [];
  let fault: string | undefined;
  inflater.on("data", (chunk) => output.push(chunk));
  inflater.on("error", (error) => {
    fault = (error as Error).message.replace("zlib: ", "");
  });

  function drain(): Buffer[] {
    if (fault === undefined) return output.splice(0);
    throw new InputError(
      `${path} is cut short, damaged or not gzip (${fault}); fetch it again, or drop the .gz if it is plain text`,
    );
  }

  try {
    let isEmpty = true;
    let inPadding = false;
    for (const chunk of compressed) {
      isEmpty = false;
      for (let at = 0; at < chunk.length; at += STEP) {
        const input = chunk.subarray(at, at + STEP);
        if (!inPadding) inflater.write(input);
        yield* drain();
        // zlib stops at a zero after a member, and would drop whatever follows in silence.
        const unread: Buffer = inPadding ? input : input.subarray((inflater.handle as Zlib).bytesWritten);
        inPadding = unread.length > 0;
        if (unread.some((byte) => byte !== 0)) fault = "more data follows a run of zeros";
      }
    }
    if (!isEmpty) inflater.end();
    yield* drain();
  } finally {
    inflater.close();
  }
}
