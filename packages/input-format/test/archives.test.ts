import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { expect, test } from "vitest";
import {
  csvFormat,
  jsonLinesFormat,
  readSplit,
  readWholeFile,
  readWholeText,
  textFormat,
} from "../src/index.js";
import { folder, inMemory, read } from "./support.js";

const DATA = "1\n2\n";

function tar(magic: string, { name = "a.txt", type = "0", signed = false, end = "\0 " } = {}) {
  const bytes = Buffer.alloc(2048);
  const fields = { 0: name, 100: "0000644", 124: "00000000004", 148: " ".repeat(8), 156: type, 257: magic };
  for (const [at, text] of Object.entries(fields)) bytes.write(text, Number(at));
  const sum = [...(signed ? Int8Array.from(bytes) : bytes)].reduce((a, b) => a + b);
  bytes.write(sum.toString(8).padStart(8 - end.length, "0") + end, 148);
  bytes.write(DATA, 512);
  return bytes;
}

const USTAR = tar("ustar\x0000");
const BINARY_CPIO = Buffer.from(`\xc7\x71${"\0".repeat(18)}\x02\0\0\0\x04\0a\0${DATA}`, "latin1");

test.each([
  ["ustar", "a tar", USTAR],
  ["GNU", "a tar", tar("ustar  ")],
  ["pax", "a tar", tar("ustar\x0000", { name: "pax_global_header", type: "g" })],
  ["v7", "a tar", tar("", { type: "", end: "\0" })],
  ["signed v7", "a tar", tar("", { name: "café", signed: true })],
  ["ar", "an ar", Buffer.from(`!<arch>\n${"a.txt/".padEnd(48)}${"4".padEnd(10)}\`\n${DATA}`)],
  ["newc", "a cpio", Buffer.from(`070701${"0000000A".repeat(13)}a\0${DATA}`)],
  ["odc", "a cpio", Buffer.from(`070707${"0".repeat(70)}a\0${DATA}`)],
  ["binary cpio", "a cpio", BINARY_CPIO],
  ["big-endian cpio", "a cpio", Buffer.from(BINARY_CPIO).swap16().fill("a\0", 26, 28)],
])("%s is refused as %s archive, under any name and gzipped", (_, kind, bytes) => {
  const packed = gzipSync(bytes);
  const files = { "a.tar": bytes, "a.txt": bytes, "b.gz": packed, "b.dat": packed, "c.gz": gzipSync(packed) };
  for (const [path, data] of Object.entries(files))
    expect(() => read(textFormat(), data, { path })).toThrow(`${path} is ${kind} archive`);
});

test.each([
  ["a.tgz", gzipSync(USTAR)],
  ["a.tar.gz", gzipSync(USTAR)],
  ["empty.tar", Buffer.alloc(10_240)],
])("%s is refused with a remedy", (path, bytes) => {
  expect(() => read(textFormat(), bytes, { path })).toThrow(/is a tar archive.*; extract its files/);
});

test("every reader of text refuses every split, and the bytes can still be had", () => {
  const path = join(folder({ a: USTAR }), "a");
  for (const format of [textFormat(), jsonLinesFormat({ badRecords: "skip" }), csvFormat()]) {
    for (const start of [0, 512, 1536])
      expect(() => [...readSplit<unknown, unknown, unknown>(format, { path, start, length: 512 })]).toThrow(
        /is a tar archive/,
      );
  }
  expect(() => readWholeText(path)).toThrow(/is a tar archive/);
  expect(USTAR.equals(readWholeFile(path))).toBe(true);
});

test("a format of the user's may unpack an archive itself", () => {
  const firstFile = { read: (input) => [[Buffer.concat([...input.bytes(512, 516)]).toString()]] };
  expect(read(firstFile, USTAR, { path: "a.tar" })).toEqual([DATA]);
});

test.each([
  ["1f9d90", /compress/],
  ["4c5a495001", /lzip/],
  ["894c5a4f000d0a1a0a", /lzop/],
  ["ff060000734e61507059", /snappy/],
  ["4d53434600000000", /cab/],
  ["526172211a0700", /rar/],
])("a file that starts with %s is not text", (start, kind) => {
  expect(() => read(textFormat({ encoding: "latin1" }), Buffer.from(`${start}0a61`, "hex"))).toThrow(kind);
});

test.each([
  ["ustar at byte 257", `${"x".repeat(257)}ustar\x0000${"y".repeat(300)}`],
  ["digits for a checksum", `${"0".repeat(600)}\0`],
  ["cpio's number", `070701${"0".repeat(200)}`],
  ["ar's first word", "!<arch>"],
  ["zeros at its start", `${"\0".repeat(600)}log`],
])("text with %s is read", (_, text) => {
  expect(read(textFormat(), text)).toEqual([text]);
});

test("the look at a small file's start costs no read", () => {
  const bytes = Buffer.from(DATA.repeat(500));
  const source = inMemory(bytes)();
  const counts: number[] = [];
  const open = () => ({ ...source, read: (into, at) => counts[counts.push(source.read(into, at)) - 1] });
  expect([...readSplit(textFormat(), { path: "a", start: 0, length: 2000 }, { open })].flat()).toHaveLength(
    1000,
  );
  expect(counts).toEqual([2000, 0]);
});
