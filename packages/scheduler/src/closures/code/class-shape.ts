/**
 * Takes out of a class everything that runs when it is declared. The superclass and computed keys become
 * arguments; static initialisers go, since the values they led to travel instead.
 */
import type { AnyNode, Class, MethodDefinition, PropertyDefinition } from "acorn";
import type { Editor } from "./syntax.js";

/** A member's name, or the index of its computed key. */
export type MemberKey = string | number;

export interface ClassShape {
  /** Names that stand for the superclass, if there is one, and then for each computed key. */
  readonly parameters: readonly string[];
  readonly hasSuperclass: boolean;
  /** The source of each computed key. */
  readonly computedKeys: readonly string[];
  readonly methods: readonly { readonly key: MemberKey; readonly isStatic: boolean }[];
  readonly staticPrivateFields: readonly string[];
}

export function reshapeClass(node: Class, editor: Editor): ClassShape {
  const parameters: string[] = [];
  const computedKeys: string[] = [];
  const methods: { key: MemberKey; isStatic: boolean }[] = [];
  const staticPrivateFields: string[] = [];

  function replaceWithParameter(expression: AnyNode): void {
    parameters.push(editor.freshName());
    editor.overwrite(expression, parameters.at(-1) as string);
  }

  function keyOf({ key, computed }: MethodDefinition | PropertyDefinition): MemberKey {
    if (!computed) return key.type === "Literal" ? String(key.value) : (key as { name: string }).name;
    computedKeys.push(editor.text.slice(key.start, key.end));
    replaceWithParameter(key);
    return computedKeys.length - 1;
  }

  if (node.superClass) replaceWithParameter(node.superClass);
  for (const member of node.body.body) {
    if (member.type === "StaticBlock") {
      editor.overwrite(member, ";");
    } else if (member.key.type === "PrivateIdentifier") {
      if (member.static && member.type === "PropertyDefinition") {
        staticPrivateFields.push(`#${member.key.name}`);
        if (member.value) editor.overwrite({ start: member.key.end, end: member.end }, ";");
      }
    } else if (member.type === "MethodDefinition") {
      methods.push({ key: keyOf(member), isStatic: member.static });
    } else if (member.static) {
      editor.overwrite(member, ";");
    } else {
      keyOf(member);
    }
  }
  const hasSuperclass = Boolean(node.superClass);
  return { parameters, hasSuperclass, computedKeys, methods, staticPrivateFields };
}
