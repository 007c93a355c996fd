// What would keep a user from naming, or from building, a value that a signature needs.
import ts from "typescript";

function descendants(node: ts.Node, isLeaf: (node: ts.Node) => boolean = () => false): ts.Node[] {
  const found = [node];
  if (!isLeaf(node)) node.forEachChild((child) => void found.push(...descendants(child, isLeaf)));
  return found;
}

function isCallable(node: ts.Node): node is ts.SignatureDeclaration {
  return (
    ts.isFunctionLike(node) && !ts.isFunctionTypeNode(node) && !ts.isIndexSignatureDeclaration(node)
  );
}

function placeOf(node: ts.Node): string {
  const name = ts.getNameOfDeclaration(node as ts.Declaration);
  const outer = ts.isSourceFile(node.parent) ? "" : placeOf(node.parent);
  return [outer, name && ts.isIdentifier(name) ? name.text : ""].filter(Boolean).join(".");
}

/** Types that are declared for the signatures' sake, but cannot be imported. */
export function hiddenTypes(statements: readonly ts.Statement[], exported: Set<string>): string[] {
  return statements
    .filter(
      (s) => ts.isInterfaceDeclaration(s) || ts.isTypeAliasDeclaration(s) || ts.isClassLike(s),
    )
    .map(placeOf)
    .filter((name) => !exported.has(name))
    .map((name) => `${name} is reached by a signature, but is not exported`);
}

/** Options and results that are spelt out in a signature, and so have no name. */
export function anonymousTypes(statements: readonly ts.Statement[]): string[] {
  return statements
    .flatMap((statement) => descendants(statement))
    .filter(isCallable)
    .filter((signature) => descendants(signature).some(ts.isTypeLiteralNode))
    .map((signature) => `${placeOf(signature)} takes or gives an object type with no name`);
}

function admitsUndefined({ type }: ts.PropertySignature): boolean {
  const choices = type && ts.isUnionTypeNode(type) ? type.types : [type];
  const admitting = [ts.SyntaxKind.UndefinedKeyword, ts.SyntaxKind.UnknownKeyword];
  return choices.some((choice) => choice && admitting.includes(choice.kind));
}

/** Optional inputs that refuse `undefined` under `exactOptionalPropertyTypes`. */
export function strictOptionals(statements: readonly ts.Statement[]): string[] {
  const shapes = statements.filter(
    (statement) => ts.isInterfaceDeclaration(statement) || ts.isTypeAliasDeclaration(statement),
  );
  const inputs = new Set<ts.Node>(
    statements
      .flatMap((statement) => descendants(statement))
      .filter(isCallable)
      .flatMap(({ parameters }) => [...parameters]),
  );
  const faults: string[] = [];
  // The set grows as it is walked. What a callback or a method is given or gives is left out.
  for (const input of inputs) {
    for (const node of descendants(input, ts.isFunctionLike)) {
      if (ts.isPropertySignature(node) && node.questionToken && !admitsUndefined(node)) {
        faults.push(`${placeOf(node)} is an optional input, so its type needs "| undefined"`);
      }
      const reference = ts.isTypeReferenceNode(node)
        ? node.typeName
        : ts.isExpressionWithTypeArguments(node)
          ? node.expression
          : undefined;
      const name = reference?.getText();
      if (name === "Partial") {
        faults.push(`${placeOf(node)} is an input, and Partial<…> refuses undefined`);
      }
      for (const shape of shapes) if (shape.name.text === name) inputs.add(shape);
    }
  }
  return faults;
}
