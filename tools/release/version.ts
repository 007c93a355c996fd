// Applies the changesets. The command bundles the libraries, which Changesets cannot see, so a
// library's release first gets a changeset for the command that links to the library's changelog.
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import getReleasePlan from "@changesets/get-release-plan";
import { shell } from "../shell";
import { manifestOf, publishedFolders, ROOT } from "../workspace";

const COMMAND = "@games/cli";
const BUMPS = ["major", "minor", "patch"];

const { releases } = await getReleasePlan(ROOT);
const libraries = publishedFolders().flatMap((folder) =>
  releases
    .filter(({ name }) => name !== COMMAND && name === manifestOf(folder).name)
    .map((release) => ({ ...release, folder })),
);

const bump = BUMPS.find((size) => libraries.some(({ type }) => type === size));
if (bump) {
  const links = libraries.map(
    ({ name, newVersion, folder }) => `- [\`${name}\` ${newVersion}](../../${folder}/CHANGELOG.md)`,
  );
  const note = "The command holds these libraries. Their changelogs cover its verbs too.";
  writeFileSync(
    join(ROOT, ".changeset/bundled-libraries.md"),
    `---\n"${COMMAND}": ${bump}\n---\n\n${note}\n\n${links.join("\n")}\n`,
  );
}
shell("node_modules/.bin/changeset version", ROOT);
