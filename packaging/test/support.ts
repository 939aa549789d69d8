import { execFile } from "node:child_process";
import { cpSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { basename, delimiter, join } from "node:path";
import { fileURLToPath } from "node:url";
import { afterAll, expect } from "vitest";

export const REPOSITORY = fileURLToPath(new URL("../..", import.meta.url));
export const PACKAGES = ["cli", "core", "input-format", "partitioners", "scheduler"];

const scratch = mkdtempSync(join(tmpdir(), "rdd-packaging-"));
afterAll(() => rmSync(scratch, { recursive: true, force: true }));

/** A user's environment: nothing in it leads to this checkout. */
export const env = Object.fromEntries(
  Object.entries(process.env).filter(
    ([name]) =>
      !/^(NODE_PATH|NODE_ENV|INIT_CWD|GIT_.*|npm_(?!config_(registry|cache|userconfig)$).*)$/.test(name),
  ),
);
env.PATH = env.PATH.split(delimiter)
  .filter((folder) => !folder.startsWith(REPOSITORY))
  .join(delimiter);

/** Gives a command's stdout, or fails with all that it printed. */
export function run(cwd: string, command: string, ...args: string[]): Promise<string> {
  return new Promise((resolve, reject) =>
    execFile(command, args, { cwd, env, maxBuffer: 2 ** 26 }, (error, stdout) =>
      error ? reject(new Error(`${error.message}\n${stdout}`)) : resolve(stdout),
    ),
  );
}

export const readJson = (...path: string[]) => JSON.parse(readFileSync(join(...path), "utf8"));

/** A new folder outside the checkout. */
export function folderWith(files = {}) {
  const folder = mkdtempSync(join(scratch, "p-"));
  for (const [name, text] of Object.entries<string>(files)) writeFileSync(join(folder, name), text);
  return folder;
}

export async function install(specs: string[], files = {}) {
  const folder = folderWith({ "package.json": "{}", ...files });
  await run(folder, "npm", "install", "--prefer-offline", "--no-audit", "--no-fund", ...specs);
  return folder;
}

/** A git repository of the sources as they are now, committed or not. */
export async function copyOfRepository() {
  const folder = folderWith();
  const isSource = (path) => !/^(node_modules|dist|bundle|\.git|\.turbo)$/.test(basename(path));
  cpSync(REPOSITORY, folder, { recursive: true, filter: isSource });
  await run(folder, "git", "init", "--initial-branch=main");
  await run(folder, "git", "add", ".");
  await run(
    folder,
    "git",
    "-c",
    "user.name=test",
    "-c",
    "user.email=test@example.com",
    "commit",
    "-qm",
    "Copy",
  );
  return folder;
}

/** One program as `main.mjs` and as `main.cjs`. `body` may use `await`. */
export function inBothFormats(names: string, from: string, body: string) {
  return {
    "main.mjs": `import { ${names} } from "${from}";\n${body}`,
    "main.cjs": `const { ${names} } = require("${from}");\n(async () => { ${body} })();`,
  };
}

export function outputsOfBoth(folder: string) {
  return Promise.all(["main.mjs", "main.cjs"].map((file) => run(folder, "node", file)));
}

/** Checks programs and the packages' declarations, with Node's types as the only help. */
export function typeCheck(folder: string, ...files: string[]) {
  return tsc(folder, [..."--noEmit --module node16 --target es2022".split(" "), ...files]);
}

function tsc(folder: string, args: string[]) {
  const flags = ["--strict", "--types", "node", "--typeRoots", join(REPOSITORY, "node_modules/@types")];
  return run(folder, "node", join(REPOSITORY, "node_modules/typescript/bin/tsc"), ...flags, ...args);
}

/** The ways in which a CommonJS project's tsconfig.json may find types. */
const COMMONJS_SETTINGS = [
  "--module commonjs --moduleResolution node10 --target es2016",
  "--module commonjs --target es2022 --skipLibCheck",
  "--module node16 --target es2022",
  "--module nodenext --target esnext --skipLibCheck",
];

/** Compiles, with declarations, and runs a CommonJS program that uses every entry point of the package `name`. */
export async function checkCommonJsTypes(folder: string, name: string) {
  const program = `import { HashPartitioner, SparkContext } from "${name}";
    import { textFormat } from "${name}/input-format";
    import { HashPartitioner as Same } from "${name}/partitioners";
    import { parseMaster } from "${name}/scheduler";
    export const sc = new SparkContext({ master: "local[1]" });
    export const counts = sc.parallelize(["a", "a"]).map((word) => [word, 1]).reduceByKey((a, b) => a + b);
    export const format = textFormat();
    // @ts-expect-error: the types are real, not any.
    export const wrong: Promise<string[]> = counts.collect();
    counts.first().then((pair: [string, number]) => console.log(pair, HashPartitioner === Same, parseMaster("yarn").mode));`;
  writeFileSync(join(folder, "typed.ts"), program);
  for (const settings of COMMONJS_SETTINGS) {
    await tsc(folder, `${settings} --declaration --outDir out typed.ts`.split(" "));
    expect(await run(folder, "node", "out/typed.js"), settings).toBe("[ 'a', 2 ] true yarn\n");
  }
}

export const WORDS = { "words.txt": "to be or\nnot to be\nto\n" };
export const WORD_COUNT = `const top = await new SparkContext({ master: "local[2]" }).textFile("words.txt")
  .flatMap((line) => line.split(" ")).map((word) => [word, 1]).reduceByKey((a, b) => a + b).top(2, (a, b) => a[1] - b[1]);
console.log(top.join(" "));`;
export const COUNTED = "to,3 be,2\n";

/** Needs the modules that driver and executors load on demand. */
export const PARQUET_JOB = `const sc = new SparkContext({ master: "local[2]" });
const rows = sc.textFile("words.txt").map((line) => ({ line, words: line.split(" ").length }));
await rows.saveAsParquetFile("table", { partitionBy: "words", compression: "zstd", overwrite: true });
console.log((await sc.parquetFile("table").map((row) => row.words + ":" + row.line).collect()).sort().join());`;
export const READ_BACK = "1:to,3:not to be,3:to be or\n";
