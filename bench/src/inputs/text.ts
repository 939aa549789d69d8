import { join } from "node:path";
import { type Input, writeLines } from "./input.js";
import { Random } from "./random.js";

const WORDS_PER_LINE = 12;
const LATIN = "abcdefghijklmnopqrstuvwxyz";
const OTHER_SCRIPTS = [
  "абвгдежзиклмнопрстуфхцчшэюя",
  "αβγδεζηθικλμνξοπρστυφχψω",
  "日月山川田人口木火水金土天気雨空花草虫犬",
  "aàâbcçdeéèêilmnñoöprsßtuü",
  "あいうえおかきくけこさしすせそ😀🚀🌍",
];

/** `text.txt`: 200,000 distinct words with Zipf frequencies. */
export function asciiText(lines: number): Input {
  return { name: `ascii-text-${lines}`, write: (dir) => writeText(dir, lines, [LATIN]) };
}

/** As `asciiText`, in characters of one to four bytes. */
export function nonAsciiText(lines: number): Input {
  return { name: `non-ascii-text-${lines}`, write: (dir) => writeText(dir, lines, OTHER_SCRIPTS) };
}

/** Files of 20 lines each. */
export function smallFiles(files: number): Input {
  return {
    name: `small-files-${files}`,
    write(dir) {
      const sentence = sentences(2000, [LATIN]);
      for (let file = 0; file < files; file++) writeLines(join(dir, `${file}.txt`), 20, sentence);
    },
  };
}

/** `records.txt`: lines of 100 bytes that start with a random 10-byte key. */
export function sortRecords(lines: number): Input {
  return {
    name: `sort-records-${lines}`,
    write(dir) {
      const random = new Random();
      const filler = random.text(65_536);
      writeLines(join(dir, "records.txt"), lines, () => {
        const start = random.int(filler.length - 89);
        return random.text(10) + filler.slice(start, start + 89);
      });
    },
  };
}

function writeText(dir: string, lines: number, alphabets: string[]): void {
  writeLines(join(dir, "text.txt"), lines, sentences(200_000, alphabets));
}

function sentences(distinctWords: number, alphabets: string[]): () => string {
  const random = new Random();
  const letters = alphabets.map((alphabet) => [...alphabet]);
  const distinct = new Set<string>();
  while (distinct.size < distinctWords) distinct.add(random.text(3 + random.int(7), random.pick(letters)));
  const words = [...distinct];
  return () => {
    let sentence = words[random.zipf(distinctWords)];
    for (let n = 1; n < WORDS_PER_LINE; n++) sentence += ` ${words[random.zipf(distinctWords)]}`;
    return sentence;
  };
}
