import ts from "typescript";

/**
 * The members, options and parameters at any depth of a released type that today's lacks, as paths such as
 * `.csvFile(1).skipped`. The compiler does not miss one that was optional.
 */
export function lostNames(checker: ts.TypeChecker, released: ts.Type, today: ts.Type): string[] {
  const typeOf = (symbol: ts.Symbol): ts.Type => checker.getTypeOfSymbol(symbol);

  const variantsOf = (type: ts.Type): ts.Type[] => {
    if (type.isUnion()) return type.types.flatMap(variantsOf);
    const bound = type.isTypeParameter() && checker.getBaseConstraintOfType(type);
    if (bound) return variantsOf(bound);
    return type.flags & (ts.TypeFlags.Object | ts.TypeFlags.Intersection) ? [type] : [];
  };

  function compare(old: ts.Type, current: ts.Type[], path: string, within: ts.Type[]): string[] {
    const variants = current.flatMap(variantsOf);
    return variantsOf(old).flatMap((variant) => {
      if (variants.includes(variant) || within.includes(variant)) return [];
      const alike = variants.filter((each) => checker.isTypeAssignableTo(variant, each));
      return compareObject(variant, alike.length > 0 ? alike : variants, path, [...within, variant]);
    });
  }

  function compareObject(old: ts.Type, current: ts.Type[], path: string, within: ts.Type[]): string[] {
    const inner = (type: ts.Type, found: ts.Type[], step: string): string[] =>
      found.length > 0 ? compare(type, found, path + step, within) : [path + step];

    // An instance of a generic type, such as an array or a promise: only its arguments can differ.
    const { target } = old as ts.TypeReference;
    if (target && target !== old) {
      const argumentsOf = (type: ts.Type): readonly ts.Type[] =>
        (type as ts.TypeReference).target ? checker.getTypeArguments(type as ts.TypeReference) : [];
      const instances = current.filter((each) => (each as ts.TypeReference).target === target);
      if (instances.length === 0) return [];
      return argumentsOf(old).flatMap((type, i) =>
        inner(
          type,
          instances.map((each) => argumentsOf(each)[i]),
          "",
        ),
      );
    }

    const members = old.getProperties().flatMap((member) => {
      const found = current.flatMap((each) =>
        each.getProperties().filter(({ escapedName }) => escapedName === member.escapedName),
      );
      return inner(typeOf(member), found.map(typeOf), `.${member.name}`);
    });
    const signaturesOf = (type: ts.Type): ts.Signature[] => [
      ...type.getCallSignatures(),
      ...type.getConstructSignatures(),
    ];
    const overloads = current.flatMap(signaturesOf);
    const signatures = signaturesOf(old).flatMap((signature) => [
      ...signature.parameters.flatMap((parameter, i) =>
        inner(typeOf(parameter), overloads.flatMap((each) => each.parameters[i] ?? []).map(typeOf), `(${i})`),
      ),
      ...inner(
        signature.getReturnType(),
        overloads.map((each) => each.getReturnType()),
        "()",
      ),
    ]);
    return [...members, ...signatures];
  }

  return [...new Set(compare(released, [today], "", []))];
}
