// `pnpm check:installed [--tarballs FOLDER] [NODE…]` installs the packed packages together, compiles
// the programs that were written against each release, and uses it all on each Node that is named.
import { cpSync, mkdirSync, readdirSync, realpathSync, symlinkSync, writeFileSync } from "node:fs";
import { delimiter, dirname, join, resolve } from "node:path";
import { parseArgs } from "node:util";
import { helpExamples } from "../help-pages";
import { shell, temporaryFolder, userEnvironment } from "../shell";
import { manifestOf, publishedFolders, ROOT } from "../workspace";
import { pack } from "./pack";
import { loadModule, TSC } from "./try-package";

const { values, positionals } = parseArgs({
  options: { tarballs: { type: "string" } },
  allowPositionals: true,
});

function tarballs(): string[] {
  const { tarballs: given } = values;
  if (given) return readdirSync(given).map((name) => resolve(given, name));
  shell("node tools/build-quietly.js", ROOT, process.env);
  return publishedFolders().map((source) => pack(source, temporaryFolder()));
}

function install(): string {
  const folder = temporaryFolder();
  writeFileSync(join(folder, "package.json"), '{ "type": "module" }');
  shell(`npm install --no-audit --no-fund "${tarballs().join('" "')}"`, folder);
  return folder;
}

/** Compiles the programs of every release in `folder`, and gives their paths from there. */
function compilePrograms(folder: string): string[] {
  const copy = join(folder, "compatibility");
  cpSync(join(ROOT, "compatibility"), copy, { recursive: true });
  const types = join(copy, "node_modules/@types");
  mkdirSync(types, { recursive: true });
  symlinkSync(realpathSync(join(ROOT, "tools/node_modules/@types/node")), join(types, "node"));
  shell(`node "${TSC}"`, copy);
  return shell("ls compatibility/*/*.js", folder).trim().split("\n");
}

function check(name: string, work: () => void): void {
  try {
    work();
    console.log(`ok   ${name}`);
  } catch (error) {
    console.log(`FAIL ${name}\n${(error as Error).message}`);
    process.exitCode = 1;
  }
}

const folder = install();
const programs = compilePrograms(folder);
const commands = join(folder, "node_modules/.bin");
const examples = helpExamples(join(commands, "games"));

for (const node of positionals.length > 0 ? positionals : [process.execPath]) {
  const { PATH, ...rest } = userEnvironment();
  const env = { ...rest, PATH: [dirname(node), commands, PATH].join(delimiter) };
  console.log(`Node ${shell("node --version", folder, env).trim()}`);
  for (const { name } of publishedFolders().map((source) => manifestOf(source))) {
    check(`import and require ${name}`, () => loadModule(name, folder, env));
  }
  for (const program of programs) check(program, () => shell(`node ${program}`, folder, env));
  for (const { command, script } of examples) {
    check(command, () => shell(script, temporaryFolder(), env));
  }
}
