import { join } from "node:path";
import ts from "typescript";
import { manifestOf, ROOT } from "../workspace";

export interface ApiReport {
  readonly text: string;
  /** The exports that would show nothing on hover. */
  readonly undocumented: readonly string[];
}

function declarationFiles(folder: string): [subpath: string, file: string][] {
  return Object.entries(manifestOf(folder).exports ?? {}).flatMap(([subpath, target]) => {
    const types = (target as { import?: { types?: string } }).import?.types;
    return types ? [[subpath.slice(1), join(ROOT, folder, types)] as [string, string]] : [];
  });
}

function nameOf(statement: ts.Statement): string {
  const named = ts.isVariableStatement(statement)
    ? statement.declarationList.declarations[0]!
    : statement;
  return ts.getNameOfDeclaration(named as ts.Declaration)?.getText() ?? "";
}

/** A built package's exports, and every declaration that they reach, without comments. */
export function apiReport(folder: string): ApiReport {
  const entries = declarationFiles(folder);
  const options = { noLib: true, types: [], moduleResolution: ts.ModuleResolutionKind.Bundler };
  const program = ts.createProgram(
    entries.map(([, file]) => file),
    options,
  );
  const checker = program.getTypeChecker();

  const undocumented: string[] = [];
  const lists = entries.map(([subpath, file]) => {
    const module = checker.getSymbolAtLocation(program.getSourceFile(file)!);
    const names = (module ? checker.getExportsOfModule(module) : []).map((symbol) => {
      const declared =
        symbol.flags & ts.SymbolFlags.Alias ? checker.getAliasedSymbol(symbol) : symbol;
      if (declared.getDocumentationComment(checker).length === 0) undocumented.push(symbol.name);
      return declared.flags & ts.SymbolFlags.Value ? symbol.name : `type ${symbol.name}`;
    });
    const lines = names.sort().map((name) => `//   ${name}\n`);
    return `// ${manifestOf(folder).name}${subpath} exports:\n${lines.join("")}`;
  });

  const printer = ts.createPrinter({ removeComments: true });
  const declarations = program
    .getSourceFiles()
    .flatMap((source) => [...source.statements])
    .filter((statement) => nameOf(statement) !== "")
    .sort((a, b) => nameOf(a).localeCompare(nameOf(b), "en"))
    .map((node) => printer.printNode(ts.EmitHint.Unspecified, node, node.getSourceFile()))
    .map((text) => text.replace(/^ *(private |#private).*\n/gm, ""));
  return { text: `${[...lists, ...declarations].join("\n")}\n`, undocumented };
}
