import { sep } from "node:path";
import { fileURLToPath } from "node:url";
import ts from "typescript";
import { PACKAGES, RELEASED_EXPORTS, RELEASED_FILES, type ReleasedExport } from "./declarations.js";
import { lostNames } from "./lost-names.js";
import { LOST_VARIANTS, releasedName, todayName, type Use, usesOf } from "./uses.js";

/** A folder from which all four packages resolve, as they do for a user. Nothing is written there. TypeScript spells it with slashes. */
export const USER_FOLDER = fileURLToPath(new URL("../../packages/cli/", import.meta.url)).replaceAll(
  sep,
  "/",
);

/** A user's program, a statement to a line, that holds one package's released declarations and tries today's. */
function userProgram(home: string, items: readonly ReleasedExport[]): Use[] {
  const exported = new Set(items.filter(({ from }) => from === home).map(({ name }) => name));
  const declarations = RELEASED_FILES[home].statements
    .filter((statement) => !ts.isExportDeclaration(statement))
    .map((statement) =>
      statement
        .getText()
        .replace(/(?<=^(?:declare \w+|interface|type) )\w+/, (name) =>
          exported.has(name) ? releasedName(name) : name,
        ),
    );
  const imports = new Map(items.map((item) => [todayName(item), item]));
  return [
    ...[LOST_VARIANTS, ...declarations].map((code) => ({ label: `${home}'s released declarations`, code })),
    ...Array.from(imports, ([alias, { from, name }]) => ({
      label: `${from} ${name}`,
      code: `import { ${from === home ? `${name}, ` : ""}${name} as ${alias} } from "@rdd-ts/${from}";`,
    })),
    ...items.flatMap(usesOf).map(({ label, code }) => ({ label, code: `(${code});` })),
  ];
}

const parsed = new Map<string, ts.SourceFile | undefined>();

function compile(files: ReadonlyMap<string, string>, paths: ts.MapLike<string[]>): ts.Program {
  const options: ts.CompilerOptions = {
    strict: true,
    module: ts.ModuleKind.NodeNext,
    target: ts.ScriptTarget.ES2023,
    lib: ["lib.es2023.d.ts"],
    types: ["node"],
    paths,
  };
  const disk = ts.createCompilerHost(options);
  return ts.createProgram([...files.keys()], options, {
    ...disk,
    getCurrentDirectory: () => USER_FOLDER,
    fileExists: (path) => files.has(path) || disk.fileExists(path),
    getSourceFile(path, settings) {
      const text = files.get(path);
      if (text !== undefined) return ts.createSourceFile(path, text, settings);
      if (!parsed.has(path)) parsed.set(path, disk.getSourceFile(path, settings));
      return parsed.get(path);
    },
  });
}

function lostNamesOf(item: ReleasedExport, file: ts.SourceFile, checker: ts.TypeChecker): string[] {
  const find = (name: string): ts.Symbol =>
    checker.resolveName(name, file, ts.SymbolFlags.All, true) as ts.Symbol;
  const [released, today] = [find(releasedName(item.name)), checker.getAliasedSymbol(find(todayName(item)))];
  if (checker.isUnknownSymbol(today)) return [];
  const lost = (meaning: ts.SymbolFlags, typeOf: (symbol: ts.Symbol) => ts.Type): string[] =>
    released.flags & meaning ? lostNames(checker, typeOf(released), typeOf(today)) : [];
  return [
    ...lost(ts.SymbolFlags.Type, checker.getDeclaredTypeOfSymbol),
    ...lost(ts.SymbolFlags.Value, checker.getTypeOfSymbol).filter((path) => !path.startsWith(".prototype")),
  ].map((path) => `${item.from} ${item.name}${path}: it is gone`);
}

/**
 * What a user of the release could write that no longer compiles, each as `package name: why`.
 *
 * @param extension Whether the user writes an ES module or CommonJS, which have declarations of their own.
 * @param standIn Gives declarations to judge in place of a built package's.
 */
export function breakages(extension: "mts" | "cts", standIn?: (name: string) => string): string[] {
  const users = PACKAGES.map((home) => {
    const items = RELEASED_EXPORTS.filter((item) => item.home === home);
    return { path: `${USER_FOLDER}uses-${home}.${extension}`, items, lines: userProgram(home, items) };
  });
  const files = new Map(
    users.map(({ path, lines }) => [path, lines.map(({ code }) => code.replace(/\s+/g, " ")).join("\n")]),
  );
  const paths: ts.MapLike<string[]> = {};
  for (const name of standIn ? PACKAGES : []) {
    paths[`@rdd-ts/${name}`] = [`${USER_FOLDER}${name}.d.${extension}`];
    files.set(paths[`@rdd-ts/${name}`][0], standIn?.(name) as string);
  }
  const program = compile(files, paths);
  const found = users.flatMap(({ path, items, lines }) => {
    const file = program.getSourceFile(path) as ts.SourceFile;
    const errors = [...program.getSyntacticDiagnostics(file), ...program.getSemanticDiagnostics(file)];
    return [
      ...errors.map(({ start = 0, messageText }) => {
        const { label } = lines[file.getLineAndCharacterOfPosition(start).line];
        return `${label}: ${ts.flattenDiagnosticMessageText(messageText, "\n")}`;
      }),
      ...items.flatMap((item) => lostNamesOf(item, file, program.getTypeChecker())),
    ];
  });
  return [...new Set(found)];
}
