// The command bundles the libraries, so a library's release must bring one of the command with it.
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
  if (names.length > 0 && !names.includes("@games/cli")) problems.push("must also name @games/cli");
  for (const problem of problems) {
    console.error(`.changeset/${file} ${problem}`);
    process.exitCode = 1;
  }
}
