import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import ts from "typescript";
import { expect, test } from "vitest";
import { USER_FOLDER } from "./breakages.js";
import { hasModifier, membersOf, PACKAGES, RELEASED_EXPORTS } from "./declarations.js";

/** The kind of each value that a declaration promises, by its path from the packages. */
function kindsOf({ from, name, home, declaration }) {
  const path = `${from}.${name}`;
  if (ts.isFunctionDeclaration(declaration)) return [[path, "function"]];
  if (ts.isVariableDeclaration(declaration)) return [[path, "object"]];
  if (!ts.isClassDeclaration(declaration)) return [];
  const methods = membersOf(home, declaration).filter(ts.isMethodDeclaration);
  const holderOf = (method) => (hasModifier(method, ts.ModifierFlags.Static) ? path : `${path}.prototype`);
  return [
    [path, "class"],
    ...methods.map((each) => [`${holderOf(each)}.${each.name.getText()}`, "function"]),
  ];
}

const RELEASED = Object.fromEntries(RELEASED_EXPORTS.flatMap(kindsOf));

test.each(["import", "require"])("%s gives every released value, of the same kind", (load) => {
  const program = `(async () => {
    const kinds = {};
    for (const path of ${JSON.stringify(Object.keys(RELEASED))}) {
      const [name, ...steps] = path.split(".");
      const value = steps.reduce((holder, step) => holder?.[step], await ${load}("@rdd-ts/" + name));
      kinds[path] = typeof value === "function" && /^class\\b/.test(value) ? "class" : typeof value;
    }
    console.log(JSON.stringify(kinds));
  })()`;
  const kinds = JSON.parse(
    execFileSync(process.execPath, { cwd: USER_FOLDER, input: program, encoding: "utf8" }),
  );
  expect(kinds).toEqual(RELEASED);
  expect(kinds).toMatchObject({ "core.RDD": "class", "core.RDD.prototype.map": "function" });
});

test("the manifests keep their entry points", () => {
  const manifest = (folder) =>
    JSON.parse(readFileSync(new URL(`../../${folder}/package.json`, import.meta.url), "utf8"));
  const [file, both] = [expect.any(String), { import: expect.anything(), require: expect.anything() }];
  const main = { ".": both, "./package.json": file };
  for (const name of PACKAGES) expect(manifest(`packages/${name}`)).toMatchObject({ exports: main });
  expect(manifest("packages/cli")).toMatchObject({ bin: { rdd: file } });
  expect(manifest(".")).toMatchObject({
    bin: { rdd: file },
    exports: { ...main, "./input-format": both, "./partitioners": both, "./scheduler": both },
  });
});
