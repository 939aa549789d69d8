import fc from "fast-check";
import { expect, test } from "vitest";
import { csvFormat, readWholeText, textFormat } from "../src/index.js";
import { inMemory, read } from "./support.js";

const hex = (digits: string): Buffer => Buffer.from(digits.replaceAll(" ", ""), "hex");

test.each([
  // 똠 and 햏 are among the syllables that Windows adds to EUC-KR.
  ["windows-949", "8c63 b9e6 b0a2 c7cf 0a c164", ["똠방각하", "햏"]],
  ["euc-kr", "8c63", ["똠"]],
  // Hong Kong's characters: a common one, one beyond 16 bits, and one that is two code points.
  ["big5-hkscs", "9def adbb b4e4 0a 8745 8862", ["嘅香港", "\u{27267}\u00ca\u0304"]],
  ["gb18030", "d6d0 0a 9439fc36", ["中", "😀"]],
  ["iso-8859-16", "aa 0a a4", ["Ș", "€"]],
])("%s gives the standard's characters, wherever a buffer ends", (encoding, digits, lines) => {
  const bytes = hex(digits);
  for (let bufferSize = 1; bufferSize <= bytes.length; bufferSize++) {
    expect(read(textFormat({ encoding }), bytes, { bufferSize })).toEqual(lines);
  }
  expect(read(csvFormat({ encoding, header: false }), bytes).flat()).toEqual(lines);
  expect(readWholeText("data", { encoding }, inMemory(bytes))).toBe(lines.join("\n"));
});

test("a file in another encoding than the one named is refused with the place and the remedy", () => {
  expect(() => read(textFormat(), hex("61 0a 8c63"))).toThrow(
    /^data, line 2 \(byte 2\): byte 0x8c is not valid utf-8.*name the file's encoding/,
  );
  expect(() => read(textFormat({ encoding: "windows-1253" }), hex("e1 0a e1 d2"))).toThrow(
    /^data, line 2 \(byte 3\): byte 0xd2 is not valid windows-1253, in "α\ufffd"/,
  );
  expect(() => read(textFormat({ encoding: "windows-949" }), hex("e9 0a"))).toThrow(
    /^data is not valid euc-kr between bytes 0 and 2; name the file's encoding/,
  );
});

test("the first invalid byte is found after any valid text, U+FFFD included", () => {
  const text = fc.string({ unit: fc.constantFrom("a", "é", "\ufffd", "😀"), minLength: 1 });
  const invalid = fc.constantFrom("80", "efbf", "f09f98", "eda080", "c080");
  fc.assert(
    fc.property(text, fc.nat(3000), invalid, fc.constantFrom("", "61ff"), (text, times, digits, rest) => {
      const valid = Buffer.from(text.repeat(times));
      expect(() => read(textFormat(), Buffer.concat([valid, hex(digits + rest)]))).toThrow(
        `(byte ${valid.length}): byte 0x${digits.slice(0, 2)} is not valid`,
      );
    }),
  );
});

test("a file that ends in half a character leaves nothing behind for the next", () => {
  const format = textFormat({ invalidBytes: "replace" });
  expect(read(format, hex("61 e4bd"))).toEqual(["a\ufffd"]);
  expect(read(format, hex("a0 62"))).toEqual(["\ufffdb"]);
});

test("an encoding that the standard names but does not decode is refused at once", () => {
  expect(() => textFormat({ encoding: "iso-2022-kr" })).toThrow(/encoding must be/);
});

test.each([
  ["latin-1", "latin1"],
  ["Latin_1", "latin1"],
  ["utf-8-sig", "utf8"],
  ["utf_16_be", "utf-16be"],
  ["utf16le", "utf-16le"],
  ["euc_kr", "euc-kr"],
  ["iso8859_15", "iso885915"],
  ["cp949", "windows-949"],
  ["cp932", "ms932"],
  ["cp936", "gbk"],
  ["mac_roman", "x-mac-roman"],
])("the error for the encoding %j suggests %j", (encoding, label) => {
  expect(() => textFormat({ encoding })).toThrow(`encoding must be spelt "${label}"`);
  expect(() => textFormat({ encoding: label })).not.toThrow();
});
