// Runs the examples in every manual, comment and verb's help, so that they cannot rot.
//  - A `js` block is a module of its own, in which `expression; // => value` is asserted. One that
//    begins `// NAME.mjs` is a program that waits for others, and a test of its package runs it.
//  - A manual's `sh` blocks that call `games` run in order, in one empty folder.
//  - A `python` block that begins `# NAME.py` is saved there, for a later `sh` block to run.
//  - A comment's `@example` is a `js` block that sees its package's exports. It must assert a value.
import { mkdirSync, readFileSync, symlinkSync, writeFileSync } from "node:fs";
import { delimiter, join } from "node:path";
import ts from "typescript";
import { BUILT_COMMAND, helpExamples } from "./help-pages";
import { shell, temporaryFolder, userEnvironment } from "./shell";
import { entryPointsOf, manifestOf, publishedFolders, ROOT } from "./workspace";

const CALLS_GAMES = /(^|\| )games /m;

/** A folder in which the packages can be imported and `games` is on the path. */
function installedFolder(): { folder: string; env: NodeJS.ProcessEnv } {
  const folder = temporaryFolder();
  const bin = join(folder, "node_modules");
  mkdirSync(join(bin, "@games"), { recursive: true });
  for (const source of publishedFolders()) {
    symlinkSync(join(ROOT, source), join(bin, manifestOf(source).name));
  }
  symlinkSync(BUILT_COMMAND, join(bin, "games"));
  const env = userEnvironment();
  return { folder, env: { ...env, PATH: bin + delimiter + env.PATH } };
}

function withAssertions(code: string): string {
  const source = ts.createSourceFile("example.js", code, ts.ScriptTarget.Latest, true);
  let asserted = 0;
  const statements = source.statements.map((statement) => {
    const expected = /^\s*\/\/ => (.*)/.exec(code.slice(statement.end))?.[1];
    if (!expected || !ts.isExpressionStatement(statement)) return statement.getText();
    asserted++;
    return `assertEqual(${statement.expression.getText()}, ${expected}\n);`;
  });
  if (asserted !== code.split("// =>").length - 1) {
    throw new Error("a `// =>` comment does not follow a top-level expression, so it is unchecked");
  }
  return `import { deepStrictEqual as assertEqual } from "node:assert";\n${statements.join("\n")}`;
}

function runModule(code: string, folder: string, env: NodeJS.ProcessEnv): void {
  writeFileSync(join(folder, "example.mjs"), withAssertions(code));
  shell("node example.mjs", folder, env);
}

const placeOf = (file: string, text: string, index: number) =>
  `${file}:${text.slice(0, index).split("\n").length}`;

function trackedFiles(pattern: string): string[] {
  const list = shell(`git ls-files --cached --others --exclude-standard '${pattern}'`, ROOT);
  return list.split("\n").filter(Boolean);
}

function* examplesOfManual(file: string): Iterable<[string, () => void]> {
  const text = readFileSync(join(ROOT, file), "utf8");
  const { folder, env } = installedFolder();
  for (const { 1: language, 2: code = "", index } of text.matchAll(/^```(\w*)\n(.*?)^```$/gms)) {
    const place = placeOf(file, text, index);
    if (language === "sh" && CALLS_GAMES.test(code)) {
      yield [place, () => shell(`set -e\n${code}`, folder, env)];
    } else if (language === "python") {
      const name = /^# (\w+\.py)\n/.exec(code)?.[1];
      if (name) writeFileSync(join(folder, name), code);
    } else if (language === "js" && !/^\/\/ \w+\.mjs\n/.test(code)) {
      yield [place, () => runModule(code, folder, env)];
    }
  }
}

function* examplesOfComments(source: string): Iterable<[string, () => void]> {
  const { folder, env } = installedFolder();
  const imports = entryPointsOf(source).map(
    (name) => `Object.assign(globalThis, await import("${name}"));`,
  );
  for (const file of trackedFiles(`${source}/src/*.ts`)) {
    const text = readFileSync(join(ROOT, file), "utf8");
    for (const { 1: body = "", index } of text.matchAll(/@example\b(.*?)(?=\* @|\*\/)/gs)) {
      const code = body.replace(/^ *\* ?/gm, "");
      const run = () => {
        if (!code.includes("// =>")) throw new Error("the example asserts nothing");
        runModule([...imports, code].join("\n"), folder, env);
      };
      yield [placeOf(file, text, index), run];
    }
  }
}

function* examplesOfHelp(): Iterable<[string, () => void]> {
  for (const { command, script } of helpExamples()) {
    const run = () => {
      const { folder, env } = installedFolder();
      shell(script, folder, env);
    };
    yield [`${command} --help`, run];
  }
}

const word = process.argv[2] ?? "";
const examples = [
  ...trackedFiles("*.md").flatMap((file) => [...examplesOfManual(file)]),
  ...publishedFolders().flatMap((source) => [...examplesOfComments(source)]),
  ...examplesOfHelp(),
];
for (const [place, run] of examples) {
  if (!place.includes(word)) continue;
  try {
    run();
    console.log(`ok   ${place}`);
  } catch (error) {
    console.log(`FAIL ${place}\n${(error as Error).message}`);
    process.exitCode = 1;
  }
}
