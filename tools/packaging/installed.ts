// `pnpm check:installed [--tarballs FOLDER] [NODE…]` installs the packed packages together, compiles
// a user's typed program against them, and uses it all on each Node that is named.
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

/** Compiles the user's program in `folder`, and gives its path from there. */
function compileProgram(folder: string): string {
  const copy = join(folder, "user");
  cpSync(join(ROOT, "tools/packaging/user"), copy, { recursive: true });
  const types = join(copy, "node_modules/@types");
  mkdirSync(types, { recursive: true });
  const nodeTypes = realpathSync(join(ROOT, "tools/node_modules/@types/node"));
  symlinkSync(nodeTypes, join(types, "node"), "junction");
  shell(`node "${TSC}"`, copy);
  return "user/program.js";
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
const program = compileProgram(folder);
const commands = join(folder, "node_modules/.bin");
const examples = helpExamples(join(folder, "node_modules/@games/cli/dist/games.cjs"));

for (const node of positionals.length > 0 ? positionals : [process.execPath]) {
  const { PATH, ...rest } = userEnvironment();
  const env = { ...rest, PATH: [dirname(node), commands, PATH].join(delimiter) };
  console.log(`Node ${shell("node --version", folder, env).trim()}`);
  for (const { name } of publishedFolders().map((source) => manifestOf(source))) {
    check(`import and require ${name}`, () => loadModule(name, folder, env));
  }
  check("a typed program", () => shell(`node ${program}`, folder, env));
  for (const { command, script } of examples) {
    check(command, () => shell(script, temporaryFolder(), env));
  }
}
