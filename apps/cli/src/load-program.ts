// Parsing and compiling the program would be half of a short run. So the build keeps V8's compiled
// code beside it (build/warm-up.cjs). Another version of Node rejects that, and compiles as usual.
import { existsSync, readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { join } from "node:path";
import { Script } from "node:vm";

export const CODE_CACHE = join(__dirname, "main.cache");

interface Program {
  main(args: readonly string[]): Promise<number>;
  readonly script: Script;
}

/** Loads main.cjs as `require` would, but from the compiled code where that fits. */
export function loadProgram(): Program {
  const filename = join(__dirname, "main.cjs");
  const source = `(function (module, require, __filename) {${readFileSync(filename, "utf8")}\n})`;
  const cachedData = existsSync(CODE_CACHE) ? readFileSync(CODE_CACHE) : undefined;
  const script = new Script(source, { filename, cachedData });
  const loaded = {} as { exports: Program };
  script.runInThisContext()(loaded, createRequire(filename), filename);
  return { main: loaded.exports.main, script };
}
