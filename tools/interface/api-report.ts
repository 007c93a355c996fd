import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { Extractor, ExtractorConfig, ExtractorLogLevel } from "@microsoft/api-extractor";
import { temporaryFolder } from "../shell";
import { manifestOf, ROOT } from "../workspace";

const SILENT = { default: { logLevel: ExtractorLogLevel.None } };

/** A built package's exports. It throws on one with no doc comment, or a type that is used but not exported. */
export function apiReport(folder: string): string {
  const out = temporaryFolder();
  const entry = join(out, "entry.d.ts");
  const lines = Object.values(manifestOf(folder).exports!).flatMap(({ import: files }) =>
    files ? `export * from ${JSON.stringify(join(ROOT, folder, files.default))};` : [],
  );
  writeFileSync(entry, lines.join("\n"));
  const compilerOptions = { module: "preserve", lib: ["ES2023", "DOM"], types: [] };
  const config = ExtractorConfig.prepare({
    configObjectFullPath: undefined,
    packageJsonFullPath: join(ROOT, folder, "package.json"),
    configObject: {
      projectFolder: join(ROOT, folder),
      mainEntryPointFilePath: entry,
      newlineKind: "lf",
      compiler: { overrideTsconfig: { compilerOptions, files: [entry] } },
      apiReport: {
        enabled: true,
        reportFileName: "out",
        reportFolder: out,
        reportTempFolder: temporaryFolder(),
      },
      messages: {
        tsdocMessageReporting: SILENT,
        extractorMessageReporting: {
          ...SILENT,
          "ae-forgotten-export": { logLevel: ExtractorLogLevel.Error },
        },
      },
    },
  });
  const faults: string[] = [];
  Extractor.invoke(config, {
    localBuild: true,
    messageCallback(message) {
      message.handled = true;
      if (message.logLevel === ExtractorLogLevel.Error) faults.push(message.text);
    },
  });
  const report = readFileSync(join(out, "out.api.md"), "utf8");
  for (const [, line] of report.matchAll(/^\/\/ @public \(undocumented\)\n(.*)/gm)) {
    faults.push(`no doc comment: ${line}`);
  }
  if (faults.length > 0) throw new Error(`${folder}:\n${faults.join("\n")}`);
  return report.replace(/^ *\/\/ (@public|\(undocumented\)).*\n/gm, "");
}
