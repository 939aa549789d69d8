import { expect, test } from "vitest";
import { streamLines } from "../src/internal.js";

async function linesOf(bytes: Buffer, chunkSize: number): Promise<string[]> {
  async function* chunks(): AsyncGenerator<Buffer> {
    for (let at = 0; at < bytes.length; at += chunkSize) yield bytes.subarray(at, at + chunkSize);
  }
  const lines: string[] = [];
  for await (const batch of streamLines(chunks(), "the output")) lines.push(...batch);
  return lines;
}

test.each([
  ["é😀\r\n\nlast", ["é😀", "", "last"]],
  ["\ufeffa\rb\r\r\nc\r", ["\ufeffa\rb\r", "c\r"]],
  ["a\n\n", ["a", ""]],
])("%j gives the same lines in chunks of any size", async (text, lines) => {
  const bytes = Buffer.from(text);
  for (let size = 1; size <= bytes.length; size++) expect(await linesOf(bytes, size)).toEqual(lines);
});

test("a line is given before the next chunk is asked for", async () => {
  async function* chunks(): AsyncGenerator<Buffer> {
    yield Buffer.from("a\nb");
    throw new Error("read too far");
  }
  expect((await streamLines(chunks(), "the output").next()).value).toEqual(["a"]);
});

test.each([1, 100])("invalid bytes are an error with their place, in chunks of %i", async (size) => {
  await expect(linesOf(Buffer.from("ok\ncaf\xe9", "latin1"), size)).rejects.toThrow(
    /^the output, byte 6: byte 0xe9 is not valid utf-8, in "caf\ufffd"; make it UTF-8/,
  );
});
