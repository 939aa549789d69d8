import { expect, test } from "vitest";
import { hasGlobSyntax, nameMatcher, routesOf, splitPathList } from "../src/fs/glob-syntax.js";
import { styleOf, toLocalPath } from "../src/fs/path.js";
import { type PathStyle, POSIX, WINDOWS } from "../src/fs/path-style.js";

const { raw } = String;
const routes = (pattern: string, style: PathStyle) =>
  routesOf(toLocalPath(pattern, style), style).map(({ root, segments }) => [root, ...segments].join("|"));

test.each([
  [raw`C:\logs\*.txt`, [raw`C:\|logs|*.txt`]],
  ["c:/logs//./*.txt", ["c:/|logs|*.txt"]],
  [raw`logs\**\*.gz`, ["|logs|**|*.gz"]],
  [raw`\logs\*`, [raw`\|logs|*`]],
  [raw`C:logs\*`, ["C:|logs|*"]],
  [raw`\\server\share\*.txt`, [raw`\\server\share\|*.txt`]],
  ["//server/share/*.txt", ["//server/share/|*.txt"]],
  [raw`\\?\C:\logs\*`, [raw`\\?\C:\|logs|*`]],
  [raw`\\?\UNC\server\share\*`, [raw`\\?\UNC\server\share\|*`]],
  ["file:///C:/my logs/?#[^a].txt", [raw`C:\|my logs|?#[^a].txt`]],
  ["file://server/share/*", [raw`\\server\share\|*`]],
  [raw`logs\{a,b}\*`, ["|logs|a|*", "|logs|b|*"]],
  [raw`{C:\a\,D:\b\}*`, [raw`C:\|a|*`, raw`D:\|b|*`]],
  [raw`[{]a[}]\{b[,]c,[}]}`, ["|[{]a[}]|b[,]c", "|[{]a[}]|[}]"]],
])("on Windows, %s is %j", (pattern, expected) => {
  expect(routes(pattern, WINDOWS)).toEqual(expected);
});

test("elsewhere a backslash escapes, and a drive is a name", () => {
  expect(routes(raw`/a\{b,c\}/{d\,e,f}`, POSIX)).toEqual([raw`/|a\{b,c\}|d\,e`, raw`/|a\{b,c\}|f`]);
  expect(routes(raw`C:\logs/*`, POSIX)).toEqual([raw`|C:\logs|*`]);
});

test.each([
  ["a\\,b\\", ["a\\", "b\\"], ["a\\,b\\"]],
  [raw`a\{b,c},d`, [raw`a\{b,c}`, "d"], [raw`a\{b`, "c}", "d"]],
  ["a[,]b,", ["a[,]b", ""], ["a[", "]b", ""]],
  [raw`C:\a\,hdfs://n/b\,c,d`, ["C:\\a\\", raw`hdfs://n/b\,c`, "d"], [raw`C:\a\,hdfs://n/b\,c`, "d"]],
])("the list %s is %j on Windows, and %j elsewhere", (list, windows, posix) => {
  expect([splitPathList(list, WINDOWS), splitPathList(list, POSIX)]).toEqual([windows, posix]);
});

test.each([
  [raw`C:\logs\a.txt`, false],
  [raw`\\?\C:\logs\a.txt`, false],
  [raw`\\?\C:\logs\?.txt`, true],
  [raw`file:///C:/logs\a.txt`, false],
  [raw`hdfs://n/a\,b`, true],
])("on Windows, whether %s is a glob: %s", (path, expected) => {
  expect(hasGlobSyntax(path, styleOf(path, WINDOWS))).toBe(expected);
});

test("letter case counts except on Windows", () => {
  const matching = (style: PathStyle) =>
    ["é1.txt", "É1.TXT", "e1.txt"].filter((name) => nameMatcher("É?.[S-U]X*", style).test(name));
  expect([matching(WINDOWS), matching(POSIX)]).toEqual([["é1.txt", "É1.TXT"], ["É1.TXT"]]);
});

test("brackets make a character literal, and the advice on a bad pattern fits the system", () => {
  const matcher = nameMatcher("[[]1][*][{]", WINDOWS);
  expect(["[1]*{", "[1]x{"].map((name) => matcher.test(name))).toEqual([true, false]);
  expect(() => nameMatcher("[z-a]", WINDOWS)).toThrow("write a literal [ as [[]");
  expect(() => nameMatcher("[z-a]", POSIX)).toThrow("write a literal [ as \\[");
});
