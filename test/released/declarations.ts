import { readFileSync } from "node:fs";
import ts from "typescript";

export const PACKAGES = ["core", "input-format", "partitioners", "scheduler"];

export type Declaration =
  | ts.ClassDeclaration
  | ts.FunctionDeclaration
  | ts.InterfaceDeclaration
  | ts.TypeAliasDeclaration
  | ts.VariableDeclaration;

/** One declaration of an exported name. */
export interface ReleasedExport {
  readonly from: string;
  readonly name: string;
  /** The package that declares it, which for a re-export is not `from`. */
  readonly home: string;
  readonly declaration: Declaration;
}

export function releasedText(name: string): string {
  return readFileSync(new URL(`fixtures/${name}.d.ts`, import.meta.url), "utf8");
}

export const RELEASED_FILES: Record<string, ts.SourceFile> = Object.fromEntries(
  PACKAGES.map((name) => [name, ts.createSourceFile(name, releasedText(name), ts.ScriptTarget.Latest, true)]),
);

export function declarationsOf(home: string, name: string): Declaration[] {
  return RELEASED_FILES[home].statements
    .flatMap((each): readonly ts.Node[] =>
      ts.isVariableStatement(each) ? each.declarationList.declarations : [each],
    )
    .filter((each): each is Declaration => (each as Declaration).name?.getText() === name);
}

export const RELEASED_EXPORTS: ReleasedExport[] = PACKAGES.flatMap((from) =>
  RELEASED_FILES[from].statements
    .filter(ts.isExportDeclaration)
    .flatMap(({ exportClause, moduleSpecifier }) => {
      const home = (moduleSpecifier as ts.StringLiteral | undefined)?.text.replace("@rdd-ts/", "") ?? from;
      return (exportClause as ts.NamedExports).elements.flatMap(({ name: { text: name } }) =>
        declarationsOf(home, name).map((declaration) => ({ from, name, home, declaration })),
      );
    }),
);

export function hasModifier(node: ts.Node, flag: ts.ModifierFlags): boolean {
  return (ts.getCombinedModifierFlags(node as ts.Declaration) & flag) !== 0;
}

/** With those that it inherits from its own package. */
export function membersOf(
  home: string,
  { members, heritageClauses }: ts.ClassDeclaration | ts.InterfaceDeclaration,
): (ts.ClassElement | ts.TypeElement)[] {
  const bases = heritageClauses?.find(({ token }) => token === ts.SyntaxKind.ExtendsKeyword)?.types ?? [];
  const inherited = bases.flatMap(({ expression }) => declarationsOf(home, expression.getText()));
  return [...members, ...inherited.flatMap((base) => membersOf(home, base as ts.ClassDeclaration))];
}
