import { expect, test } from "vitest";
import { encodeFrame, type Frame, FrameParser } from "../src/executor/protocol/frames.js";

/** Reads `stream` as an executor does, at most `step` bytes at a time. */
function* framesOf(stream: Buffer, step: number, scratch?: Buffer): Generator<Frame<object>> {
  const parser = new FrameParser<object>();
  for (let at = 0; at < stream.length; ) {
    const vacancy = parser.vacancy(scratch);
    const count = stream.copy(vacancy, 0, at, Math.min(at + step, stream.length));
    at += count;
    parser.push(vacancy.subarray(0, count));
    for (let frame = parser.next(); frame; frame = parser.next()) yield frame;
  }
}

test.each([3, 1000, 1e6])("frames of any size are read in place, %d bytes at a time", (step) => {
  const bodies = [0, 9000, 5, 2048, 2049, 4090, 70_000, 1].map((length) =>
    Buffer.alloc(length, `${length},`),
  );
  const stream = Buffer.concat(bodies.flatMap((body, index) => encodeFrame({ index }, [body])));
  const frames = [...framesOf(stream, step)];
  expect(frames.map(({ message }) => message)).toEqual(bodies.map((_, index) => ({ index })));
  expect(frames.every(({ body }, index) => body.equals(bodies[index]))).toBe(true);
});

test("a large frame is read into the scratch only if it fits", () => {
  const scratch = Buffer.allocUnsafeSlow(20_000);
  const usesScratch = (length: number) => {
    const body = Buffer.alloc(length, "abc");
    const [frame] = framesOf(Buffer.concat(encodeFrame({}, [body])), 4096, scratch);
    expect(frame.body.equals(body)).toBe(true);
    return frame.body.buffer === scratch.buffer;
  };
  expect([10_000, 20_000].map(usesScratch)).toEqual([true, false]);
});
