// Versions a copy of the last commit, publishes it to a registry on loopback, and uses each package
// from there. Nothing is published anywhere else.
import assert from "node:assert/strict";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { tryCommand, tryModule } from "../packaging/try-package";
import { shell, temporaryFolder, userEnvironment } from "../shell";
import { manifestOf, publishedFolders, ROOT } from "../workspace";
import { startRegistry } from "./registry";

const NOTE = "A rehearsal of the release.";
// Only written into the packages, and never asked for anything.
const ADDRESS = "https://example.com/games";

const registry = await startRegistry();
try {
  const copy = temporaryFolder();
  const env = { ...userEnvironment(), ...registry.environment, GAMES_REPOSITORY: ADDRESS };
  const pnpm = (line: string) =>
    shell(`"${join(ROOT, "node_modules/.bin/pnpm")}" ${line}`, copy, env);
  shell(`git init -q -b main . && git pull -q --update-shallow "${ROOT}" HEAD`, copy);
  shell("git config user.name rehearsal && git config user.email rehearsal@localhost", copy);
  pnpm("install --frozen-lockfile");
  assert.equal(pnpm("config get @games:registry").trim(), registry.url);

  const libraries = publishedFolders().filter((source) => !manifestOf(source).bin);
  const bumps = libraries.map((source) => `"${manifestOf(source).name}": patch`);
  writeFileSync(
    join(copy, ".changeset/rehearsal.md"),
    `---\n${bumps.join("\n")}\n---\n\n${NOTE}\n`,
  );
  pnpm("run release:version");
  shell("git add -A && git commit -qm Version", copy, env);
  pnpm("run release");
  // A second run, on a later commit and without the first one's tags, must put them back.
  const released = shell("git rev-parse HEAD", copy);
  shell("git tag --delete $(git tag) && git commit -q --allow-empty -m Later", copy, env);
  const skipped = pnpm("run release").match(/is published already/g);
  assert.equal(skipped?.length, publishedFolders().length);

  for (const source of publishedFolders()) {
    const { name, bin, version } = manifestOf(source, copy);
    assert.notEqual(version, manifestOf(source).version);
    const changelog = readFileSync(join(copy, source, "CHANGELOG.md"), "utf8");
    assert.equal(changelog.includes(NOTE), !bin);
    for (const library of bin ? libraries : []) {
      const released = manifestOf(library, copy);
      assert(changelog.includes(`\`${released.name}\` ${released.version}](../../${library}/`));
    }
    const folder = temporaryFolder();
    writeFileSync(join(folder, "package.json"), "{}");
    shell(`npm install --no-audit --no-fund ${name}@${version}`, folder, env);
    const installed = join("node_modules", name);
    const repository = { type: "git", url: `git+${ADDRESS}.git`, directory: source };
    assert.deepEqual(manifestOf(installed, folder).repository, repository);
    assert.doesNotMatch(
      readFileSync(join(folder, installed, "README.md"), "utf8"),
      /\]\((?!https:|#)/,
    );
    assert.equal(shell(`git rev-parse "${name}@${version}"`, copy), released);
    tryModule(name, folder);
    if (bin) tryCommand(folder);
    console.log(`ok   ${name}@${version}`);
  }
} finally {
  registry.stop();
}
