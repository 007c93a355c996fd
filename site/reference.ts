// The API reference, from the comments in the source: a page for each package.
import { writeFileSync } from "node:fs";
import { basename, join } from "node:path";
import { Application } from "typedoc";
import type { PluginOptions } from "typedoc-plugin-markdown";
import { temporaryFolder } from "../tools/shell";
import { manifestOf, publishedFolders, ROOT } from "../tools/workspace";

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
  const entries = Object.keys(manifestOf(folder).exports!).filter((path) => !/\.\w+$/.test(path));
  const sources = entries.map((path) => join(ROOT, folder, "src", path === "." ? "index" : path));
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
    await typedoc.generateOutputs(project);
  }
}
