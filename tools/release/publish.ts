// Publishes each version that the registry lacks, and tags it. npm does the publishing, since it is
// what signs in as a trusted publisher.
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

for (const source of publishedFolders()) {
  const { name, version } = manifestOf(source);
  const tag = `${name}@${version}`;
  if (isPublished(name, version)) {
    console.log(`${tag} is published already`);
    continue;
  }
  // With the terminal, so that a person can give a one-time password.
  const args = ["publish", pack(source, folder), "--access", "public"];
  if (spawnSync("npm", args, { cwd: folder, env, stdio: "inherit" }).status !== 0) process.exit(1);
  shell(`git tag "${tag}"`, ROOT);
}
