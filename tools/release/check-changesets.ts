// Each change is told once. The command's changelog links to the libraries', as version.ts has it.
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { manifestOf, publishedFolders, ROOT } from "../workspace";

const published = publishedFolders().map((folder) => manifestOf(folder).name);

for (const file of readdirSync(join(ROOT, ".changeset"))) {
  if (!file.endsWith(".md") || file === "README.md") continue;
  const [, header = ""] = readFileSync(join(ROOT, ".changeset", file), "utf8").split("---");
  const names: string[] = header.match(/@games\/[\w-]+/g) ?? [];
  const problems = names
    .filter((name) => !published.includes(name))
    .map((name) => `names ${name}, which is not published; name the libraries that it changes`);
  if (names.length > 1 && names.includes("@games/cli")) {
    problems.push("names @games/cli with a library; the command is released with it anyway");
  }
  for (const problem of problems) {
    console.error(`.changeset/${file} ${problem}`);
    process.exitCode = 1;
  }
}
