// A project that is installed by the README's own command.
import { cpSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { isBuiltin } from "node:module";
import { join } from "node:path";
import ts from "typescript";
import { beforeAll, expect, test } from "vitest";
import {
  checkCommonJsTypes,
  copyOfRepository,
  env,
  folderWith,
  install,
  PACKAGES,
  REPOSITORY,
  readJson,
  run,
} from "./support.js";

const read = (page: string) => readFileSync(join(REPOSITORY, page), "utf8");
const PAGES = [
  "README.md",
  ...PACKAGES.map((name) => `packages/${name}/README.md`),
  ...readdirSync(join(REPOSITORY, "docs")).flatMap((name) => (name.endsWith(".md") ? `docs/${name}` : [])),
];

/** What the manual's programs, fragments and inline code import or require. */
const SPECIFIERS = new Set(
  PAGES.flatMap((page) => [...read(page).matchAll(/^```(?:ts|js)\b.*?\n(.*?)^```$|`(import [^`\n]+)`/gms)])
    .flatMap(([, block, inline]) => ts.preProcessFile(block ?? inline, true, true).importedFiles)
    .map(({ fileName }) => fileName),
);
const OURS = [...SPECIFIERS].filter((specifier) => specifier.includes("rdd-ts"));

/** The ecosystem's tests have the newest jest. */
const OLDER_JEST = ["jest@29", "ts-jest@29", "@types/jest@29", "@types/node@20", "typescript@5.9"];

const FIXTURE_PACKAGES = [
  "big.js@7",
  "d3-array@3",
  "dayjs@1",
  "lodash@4",
  "nanoid@5",
  "semver@7",
  "valibot@1",
  "zod@4",
];

let folder: string;
beforeAll(async () => {
  const commands = [...read("README.md").matchAll(/^npm install ([^#\n]+)/gm)];
  expect(commands).toHaveLength(1);
  const specs = commands[0][1].replaceAll("/path/to/this/clone", await copyOfRepository());
  // The build is taken from this checkout's cache. repository.test.ts builds from nothing.
  env.TURBO_CACHE_DIR = join(REPOSITORY, ".turbo/cache");
  folder = await install([...specs.trim().split(" "), ...OLDER_JEST, ...FIXTURE_PACKAGES]);
});

test("every import of rdd-ts in the manual resolves", async () => {
  expect(OURS).toEqual(expect.arrayContaining(["@rdd-ts/core", "@rdd-ts/core/input-format"]));
  const programs = {
    "imports.mjs": OURS.map((specifier) => `import "${specifier}";`).join("\n"),
    "imports.cjs": OURS.map((specifier) => `require("${specifier}");`).join("\n"),
  };
  const withoutProject = folderWith(programs);
  for (const [file, program] of Object.entries(programs)) {
    writeFileSync(join(folder, file), program);
    await run(folder, "node", file);
    await run(withoutProject, join(folder, "node_modules/.bin/rdd"), "run", file);
  }
});

test("its other imports are Node's, the reader's own files, or packages that the tests have", () => {
  const tested = Object.keys(readJson(REPOSITORY, "ecosystem/package.json").devDependencies);
  const isKnown = (specifier: string) =>
    OURS.includes(specifier) ||
    isBuiltin(specifier) ||
    specifier.startsWith(".") ||
    tested.some((name) => `${specifier}/`.startsWith(`${name}/`));
  expect([...SPECIFIERS].filter((specifier) => !isKnown(specifier))).toEqual([]);
});

test("a CommonJS project has its types", () => checkCommonJsTypes(folder, "@rdd-ts/core"));

test.each([
  ["commonjs", []],
  ["typescript", []],
  ["modules", ["--experimental-vm-modules"]],
])("jest 29 passes the tests of the %s project", async (name, nodeFlags) => {
  const project = join(folder, name);
  cpSync(join(REPOSITORY, "ecosystem/test/fixtures/jest", name), project, { recursive: true });
  const jest = [join(folder, "node_modules/jest/bin/jest.js"), "--runInBand", "--testTimeout=60000"];
  await run(
    project,
    "node",
    ...nodeFlags,
    ...jest,
    `--cacheDirectory=${folderWith()}`,
    "--json",
    "--outputFile=report",
  );
  expect(readJson(project, "report")).toMatchObject({ success: true, numPendingTests: 0 });
});
