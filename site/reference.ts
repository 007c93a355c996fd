// The API reference, from the comments in the source: a page for each package.
import { writeFileSync } from "node:fs";
import { basename, join } from "node:path";
import { Application } from "typedoc";
import type { PluginOptions } from "typedoc-plugin-markdown";
import { temporaryFolder } from "../tools/shell";
import { entryPointsOf, manifestOf, publishedFolders, ROOT } from "../tools/workspace";
import { undescribed } from "./undescribed";

const MARKDOWN: PluginOptions = {
  hidePageHeader: true,
  hideBreadcrumbs: true,
  useCodeBlocks: true,
  parametersFormat: "table",
  interfacePropertiesFormat: "table",
  classPropertiesFormat: "table",
  typeDeclarationFormat: "table",
  tableColumnSettings: { hideModifiers: true, hideInherited: true, hideOverrides: true },
};

/** A file that exports all of a package's entry points, so that they make one page. */
function entryOf(folder: string): string {
  const sources = entryPointsOf(folder).map((name) =>
    join(ROOT, folder, "src", name.split("/")[2] ?? "index"),
  );
  const file = join(temporaryFolder(), "entry.ts");
  writeFileSync(
    file,
    sources.map((source) => `export * from ${JSON.stringify(source)};`).join("\n"),
  );
  return file;
}

export async function writeReference(out: string): Promise<void> {
  for (const folder of publishedFolders()) {
    const entry = entryOf(folder);
    const tsconfig = join(entry, "../tsconfig.json");
    const settings = {
      extends: join(ROOT, "tsconfig.base.json"),
      include: [entry],
      compilerOptions: { lib: ["ES2023", "DOM"] },
    };
    writeFileSync(tsconfig, JSON.stringify(settings));
    const typedoc = await Application.bootstrapWithPlugins({
      plugin: [import.meta.resolve("typedoc-plugin-markdown")],
      entryPoints: [entry],
      tsconfig,
      name: `${manifestOf(folder).name}: API reference`,
      out,
      readme: "none",
      router: "module",
      groupOrder: ["Functions", "Classes", "Variables", "*"],
      cleanOutputDir: false,
      disableSources: true,
      excludeExternals: true,
      // `pnpm typecheck` does that, with each package's own settings.
      skipErrorChecking: true,
      logLevel: "Error",
      ...MARKDOWN,
      ...{ entryFileName: basename(folder) },
    });
    const project = await typedoc.convert();
    if (!project) throw new Error(`no reference could be made of ${folder}`);
    const faults = undescribed(project);
    if (faults.length > 0) throw new Error(`${folder} does not describe:\n${faults.join("\n")}`);
    await typedoc.generateOutputs(project);
  }
}
