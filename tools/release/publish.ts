// Publishes each version that the registry lacks, and tags each that has no tag. npm does the
// publishing, since it is what signs in as a trusted publisher.
import { spawnSync } from "node:child_process";
import { pack } from "../packaging/pack";
import { findRepository } from "../repository";
import { shell, temporaryFolder, userEnvironment } from "../shell";
import { manifestOf, publishedFolders, ROOT } from "../workspace";

function refuse(reason: string): never {
  console.error(reason);
  process.exit(2);
}

if (!findRepository()) refuse("the repository's address is not known; set GAMES_REPOSITORY");
if (shell("git status --porcelain", ROOT)) refuse("there are changes that are not committed");

const folder = temporaryFolder();
const env = userEnvironment();

function isPublished(name: string, version: string): boolean {
  const args = ["view", `${name}@${version}`, "version"];
  const { status, stdout, stderr } = spawnSync("npm", args, { cwd: folder, env, encoding: "utf8" });
  if (status !== 0 && !stderr.includes("E404")) refuse(stderr);
  return stdout.trim() === version;
}

/** The commit of this branch that gave a package its present version. */
function commitOfVersion(source: string): string {
  const search = `-G'"version":' -- ${source}/package.json`;
  return shell(`git log -1 --first-parent --no-patch --format=%H ${search}`, ROOT).trim();
}

for (const source of publishedFolders()) {
  const { name, version } = manifestOf(source);
  const tag = `${name}@${version}`;
  const wasPublished = isPublished(name, version);
  if (wasPublished) console.log(`${tag} is published already`);
  else {
    // With the terminal, so that a person can give a one-time password.
    const args = ["publish", pack(source, folder), "--access", "public"];
    if (spawnSync("npm", args, { cwd: folder, env, stdio: "inherit" }).status !== 0)
      process.exit(1);
  }
  if (shell(`git tag --list "${tag}"`, ROOT)) continue;
  shell(`git tag "${tag}" ${wasPublished ? commitOfVersion(source) : "HEAD"}`, ROOT);
}
