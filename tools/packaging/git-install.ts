// `npm install git+file://CHECKOUT` must give a working `games`. It installs the last commit.
import assert from "node:assert/strict";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { shell, temporaryFolder } from "../shell";
import { manifestOf, ROOT } from "../workspace";
import { tryCommand } from "./try-package";

assert.deepEqual(
  manifestOf(".").dependencies,
  manifestOf("apps/cli").dependencies,
  "npm installs the root's dependencies for the command, so the two lists must agree",
);

const folder = temporaryFolder();
const commit = shell("git rev-parse HEAD", ROOT).trim();
writeFileSync(join(folder, "package.json"), "{}");
shell(
  `npm install --no-audit --no-fund --allow-git=all "git+${pathToFileURL(join(ROOT, "."))}#${commit}"`,
  folder,
);
tryCommand(folder);
console.log("ok   games, installed from a git URL");
