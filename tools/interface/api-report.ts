import { join } from "node:path";
import ts from "typescript";
import { manifestOf, ROOT } from "../workspace";
import { anonymousTypes, hiddenTypes, strictOptionals } from "./type-faults";

export interface ApiReport {
  readonly text: string;
  readonly faults: readonly string[];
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

  const faults: string[] = [];
  const exported = new Set<string>();
  const lists = entries.map(([subpath, file]) => {
    const module = checker.getSymbolAtLocation(program.getSourceFile(file)!);
    const names = (module ? checker.getExportsOfModule(module) : []).map((symbol) => {
      const declared =
        symbol.flags & ts.SymbolFlags.Alias ? checker.getAliasedSymbol(symbol) : symbol;
      exported.add(declared.name);
      if (declared.getDocumentationComment(checker).length === 0) {
        faults.push(`${symbol.name} has no doc comment`);
      }
      return declared.flags & ts.SymbolFlags.Value ? symbol.name : `type ${symbol.name}`;
    });
    const lines = names.sort().map((name) => `//   ${name}\n`);
    return `// ${manifestOf(folder).name}${subpath} exports:\n${lines.join("")}`;
  });

  const statements = program
    .getSourceFiles()
    .filter((source) => !program.isSourceFileFromExternalLibrary(source))
    .flatMap((source) => [...source.statements]);
  faults.push(
    ...hiddenTypes(statements, exported),
    ...anonymousTypes(statements),
    ...strictOptionals(statements),
  );

  const printer = ts.createPrinter({ removeComments: true });
  const declarations = statements
    .filter((statement) => nameOf(statement) !== "")
    .sort((a, b) => nameOf(a).localeCompare(nameOf(b), "en"))
    .map((node) => printer.printNode(ts.EmitHint.Unspecified, node, node.getSourceFile()))
    .map((text) => text.replace(/^ *(private |#private).*\n/gm, ""));
  return { text: `${[...lists, ...declarations].join("\n")}\n`, faults: [...new Set(faults)] };
}
