/**
 * Writes the lines that a user of a released export could have written, for the compiler to try on today's. Plain
 * assignment would not do: it lets a method's parameter narrow, and ignores the type parameters of overloads.
 *
 * Within a released declaration, every exported name means today's. So each export is judged on its own, and `RDD` may
 * gain a method although other methods take an `RDD`.
 */
import ts from "typescript";
import { hasModifier, membersOf, type ReleasedExport } from "./declarations.js";

export interface Use {
  /** Such as `core RDD.map`. */
  readonly label: string;
  readonly code: string;
}

/** The released variants of a union for which today's has no counterpart. */
export const LOST_VARIANTS =
  "type LostVariants<Old, New> = Old extends unknown ? ([Extract<New, Old>] extends [never] ? Old : never) : never;";

export const todayName = ({ from, name }: ReleasedExport): string => `${from.replace("-", "_")}_${name}`;
export const releasedName = (name: string): string => `Released_${name}`;

type TypeParameters = readonly ts.TypeParameterDeclaration[];

const angled = (items: readonly string[]): string => (items.length > 0 ? `<${items.join(", ")}>` : "");
const namesOf = (parameters: TypeParameters): string => angled(parameters.map(({ name }) => name.text));
const boundsOf = (parameters: TypeParameters): string[] =>
  parameters.map(({ name, constraint }) => `${name.text} extends ${constraint?.getText() ?? "unknown"}`);

/** What a member is reached through. */
interface Owner {
  readonly bounds: readonly string[];
  readonly type: string;
}

const NO_OWNER: Owner = { bounds: [], type: "unknown" };

/** The compiler cannot compare two conditional types until they have arguments. */
const SAMPLE_ARGUMENTS: Record<string, readonly string[]> = {
  CsvRow: [
    "{}",
    "{ header: false }",
    '{ header: ["a"] }',
    ...["string", "number", "bigint", "boolean", "date"].flatMap((type) => [
      `{ columns: { a: "${type}" } }`,
      `{ columns: { a: "${type}?" } }`,
    ]),
  ],
};

/** Calls with every argument, with and without type arguments, and with only the required ones. */
function calls(
  callee: string,
  signature: ts.SignatureDeclaration,
  owner: Owner,
  made?: TypeParameters,
): string[] {
  const typeParameters = made ?? signature.typeParameters ?? [];
  const receiver = signature.parameters.find(({ name }) => name.getText() === "this")?.type?.getText();
  const all = signature.parameters.filter(({ name }) => name.getText() !== "this");
  const required = all.filter(({ questionToken }) => !questionToken);
  const declared = all.map(
    ({ questionToken, type }, i) => `a${i}${questionToken ? "?" : ""}: ${type?.getText()}`,
  );
  const bounds = [...owner.bounds, ...boundsOf(signature.typeParameters ?? []), `Self extends ${owner.type}`];
  const result = signature.type?.getText().replace(/^this$/, "Self") ?? owner.type;
  const call = (types: string, given: readonly unknown[]): string =>
    `${angled(bounds)}(self: ${receiver ?? "Self"}, ${declared.join(", ")}): ${result} => ` +
    `${callee}${types}(${given.map((_, i) => `a${i}`).join(", ")})`;
  return [call(namesOf(typeParameters), all), call("", all), call(namesOf(typeParameters), required)];
}

function assignment({ bounds }: Owner, from: string, to: string): string {
  return `${angled(bounds)}(value: ${from}): ${to} => value`;
}

function memberUses(
  member: ts.ClassElement | ts.TypeElement,
  item: ReleasedExport,
  instance: Owner,
): string[] {
  const name = member.name?.getText();
  const isStatic = hasModifier(member, ts.ModifierFlags.Static);
  const [target, owner] = isStatic ? [todayName(item), NO_OWNER] : ["self", instance];
  if (hasModifier(member, ts.ModifierFlags.Protected)) return [];
  if (ts.isConstructorDeclaration(member))
    return calls(`new ${todayName(item)}`, member, owner, member.parent.typeParameters);
  if (ts.isMethodDeclaration(member) || ts.isMethodSignature(member))
    return calls(`${target}.${name}${member.questionToken ? "!" : ""}`, member, owner);
  const { type, initializer } = member as ts.PropertyDeclaration;
  const value = (type ?? initializer)?.getText();
  const start = `${angled(owner.bounds)}(self: ${owner.type}, value: ${value})`;
  const isWritable = !ts.isGetAccessor(member) && !hasModifier(member, ts.ModifierFlags.Readonly);
  return [
    ...(ts.isClassElement(member) ? [`${start}: ${value} => ${target}.${name}`] : []),
    ...(isWritable ? [`${start} => (${target}.${name} = value)`] : []),
  ];
}

function wholeUses(item: ReleasedExport, owner: Owner, typeParameters: TypeParameters): string[] {
  const { name, declaration } = item;
  const today = todayName(item);
  if (ts.isFunctionDeclaration(declaration)) return calls(today, declaration, NO_OWNER);
  if (ts.isVariableDeclaration(declaration)) return [`(): typeof ${releasedName(name)} => ${today}`];

  const withDefaults = today + namesOf(typeParameters.filter((each) => !each.default));
  const naming = assignment(owner, withDefaults, "unknown");
  if (ts.isClassDeclaration(declaration)) {
    const bases = (declaration.heritageClauses ?? []).flatMap(({ types }) =>
      types.map((each) => each.getText()),
    );
    // A base that is not exported has no name for a user, and its members count as the class's own.
    const named = bases.filter(
      (base) => !declaration.getSourceFile().text.includes(`abstract class ${base} `),
    );
    return [naming, ...named.map((base) => assignment(owner, owner.type, base))];
  }

  if (name in SAMPLE_ARGUMENTS) {
    const pairs = SAMPLE_ARGUMENTS[name].map((each) => [
      `${releasedName(name)}<${each}>`,
      `${today}<${each}>`,
    ]);
    return [naming, ...pairs.flatMap(([a, b]) => [assignment(NO_OWNER, a, b), assignment(NO_OWNER, b, a)])];
  }

  const released = releasedName(name) + namesOf(typeParameters);
  const implementing = assignment(owner, released, owner.type);
  // Options are only passed in, so they may come to accept more.
  if (name.endsWith("Options")) return [naming, implementing];
  const mayGainVariants = ts.isTypeAliasDeclaration(declaration) && typeParameters.length === 0;
  const reading = mayGainVariants
    ? assignment(owner, `LostVariants<${released}, ${today}>`, "never")
    : assignment(owner, owner.type, released);
  return [naming, implementing, reading];
}

export function usesOf(item: ReleasedExport): Use[] {
  const { from, name, home, declaration } = item;
  const typeParameters = ts.isVariableDeclaration(declaration) ? [] : (declaration.typeParameters ?? []);
  const owner = { bounds: boundsOf(typeParameters), type: todayName(item) + namesOf(typeParameters) };
  const hasMembers = ts.isClassDeclaration(declaration) || ts.isInterfaceDeclaration(declaration);
  return [
    ...wholeUses(item, owner, typeParameters).map((code) => ({ label: `${from} ${name}`, code })),
    ...(hasMembers ? membersOf(home, declaration) : []).flatMap((member) =>
      memberUses(member, item, owner).map((code) => ({
        label: `${from} ${name}.${member.name?.getText() ?? "constructor"}`,
        code,
      })),
    ),
  ];
}
