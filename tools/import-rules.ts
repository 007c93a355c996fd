// The import rules of docs/architecture.md. Biome finds cycles, and knip what is unused.
import { readdirSync, readFileSync } from "node:fs";
import { join, posix } from "node:path";
import ts from "typescript";
import { manifestOf, packageFolders, ROOT } from "./workspace";

function faultOfRelativeImport(
  folder: string,
  file: string,
  specifier: string,
): string | undefined {
  const target = posix.join(posix.dirname(file), specifier);
  if (target.startsWith("..")) return "lies outside the package's source";
  if (!folder.startsWith("packages/")) return undefined;
  const [from, to] = [file, target].map((path) => path.split("/")[0]);
  if (from === "formats" && to === "render")
    return "is a renderer, of which a reader knows nothing";
  return undefined;
}

function faultOfPackageImport(folder: string, specifier: string): string | undefined {
  const isInternal = /^@games\/internal($|\/)/.test(specifier);
  if (folder === "apps/demo" && isInternal && specifier !== "@games/internal/numbers") {
    return "is private; use a library's public entry point";
  }
  if (!folder.startsWith("packages/") || isInternal) return undefined;
  if (specifier.startsWith("@games/")) return "is another library or an app";
  const { dependencies } = manifestOf(folder);
  if (folder === "packages/internal" || !dependencies?.[specifier]) return undefined;
  return "would not load in a page; make it a devDependency, so that it is bundled";
}

function faultsOf(folder: string, file: string): string[] {
  const text = readFileSync(join(ROOT, folder, "src", file), "utf8");
  const faults = ts.preProcessFile(text).importedFiles.flatMap(({ fileName: specifier }) => {
    const fault = specifier.startsWith(".")
      ? faultOfRelativeImport(folder, file, specifier)
      : faultOfPackageImport(folder, specifier);
    return fault ? [`${specifier} ${fault}`] : [];
  });
  if (folder.startsWith("packages/") && text.includes("Math.random")) {
    faults.push("a library takes a seed, and never calls Math.random");
  }
  return faults;
}

let checked = 0;
for (const folder of packageFolders()) {
  for (const path of readdirSync(join(ROOT, folder, "src"), {
    recursive: true,
    encoding: "utf8",
  })) {
    if (!/(?<!\.test)\.tsx?$/.test(path)) continue;
    checked++;
    for (const fault of faultsOf(folder, path.replaceAll("\\", "/"))) {
      console.error(`${folder}/src/${path}: ${fault}`);
      process.exitCode = 1;
    }
  }
}
console.log(`checked the imports of ${checked} files`);
