// Packs each published package, installs the tarball alone in an empty folder, and uses it there.
import assert from "node:assert/strict";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { shell, temporaryFolder } from "../shell";
import { manifestOf, publishedFolders, ROOT } from "../workspace";
import { pack } from "./pack";
import { tryCommand, tryModule } from "./try-package";

for (const source of publishedFolders()) {
  const { name, bin, dependencies } = manifestOf(source);
  assert(bin || !dependencies, `${name} must bundle what it uses, so that it loads in a page`);
  const folder = temporaryFolder();
  const tarball = pack(source, folder);
  const tools = join(ROOT, "tools");
  shell(`node_modules/.bin/publint run --strict "${tarball}"`, tools);
  shell(`node_modules/.bin/attw --profile node16 --no-definitely-typed "${tarball}"`, tools);

  writeFileSync(join(folder, "package.json"), "{}");
  shell(`npm install --no-audit --no-fund "${tarball}"`, folder);
  tryModule(name, folder);
  if (bin) tryCommand(folder);
  console.log(`ok   ${name}`);
}
