import { expect, onTestFinished, test, vi } from "vitest";
import { BlockWriter } from "../../src/codec/block-writer.js";

function blockOf(bytes: Uint8Array) {
  const writer = new BlockWriter({ describe: () => "", resolve: () => ({}) });
  writer.raw(bytes);
  return writer.finish();
}

test("a very large block is allocated once, and later blocks leave it alone", () => {
  const large = Buffer.alloc(5e6, "large");
  const allocate = vi.spyOn(Buffer, "allocUnsafeSlow");
  onTestFinished(() => allocate.mockRestore());
  const block = blockOf(large);
  expect(allocate.mock.calls.filter(([size]) => size >= large.length)).toHaveLength(1);
  blockOf(Buffer.alloc(1000, "small"));
  expect(large.equals(block)).toBe(true);
});
