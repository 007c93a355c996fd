// A library has no side effects, so a user who imports one small function pays for that alone.
import assert from "node:assert/strict";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { buildSync } from "esbuild";
import { ROOT } from "../workspace";

const SCORE_LIMIT_BYTES = 2000;

/** An import, and a piece of text from something that it has no need of. */
const UNNEEDED = [
  ["curling", "renderScoreboard, winProbability, throwStone", "drawPaths", "the model"],
  ["carcassonne", "CarcassonneMap", "rgb", "the colour parser"],
  ["carcassonne", "Game, mctsBot, renderGame, renderReview", "describeInvasions", "the model"],
  ["carcassonne", "observe", "describeInvasions", "the model"],
  ["backgammon-render", "renderPosition", "temp.xgc", "the reader of .xg files"],
  ["backgammon-render", "renderPosition", "invalid zlib data", "fflate"],
  ["backgammon-render/engine", "analyzeMatch", "<svg", "the pictures"],
] as const;

function bundleOf(library: string, name: string): string {
  const { outputFiles } = buildSync({
    stdin: {
      contents: `export ${name} from "@games/${library}";`,
      resolveDir: join(ROOT, "apps/cli"),
    },
    bundle: true,
    minify: true,
    format: "esm",
    write: false,
  });
  return outputFiles[0]!.text;
}

const bytes = gzipSync(bundleOf("curling", "{ score }")).length;
console.log(`score alone bundles to ${bytes} bytes gzipped (limit ${SCORE_LIMIT_BYTES})`);
assert(bytes < SCORE_LIMIT_BYTES, "something that score does not need has come into its bundle");

const ENGINE_MARK = "WebAssembly";
assert(bundleOf("backgammon-render/engine", "*").includes(ENGINE_MARK));
assert(!bundleOf("backgammon-render", "*").includes(ENGINE_MARK), "drawing brings the engine");
console.log("backgammon's main entry does not bring the engine");

for (const [library, name, text, part] of UNNEEDED) {
  assert(bundleOf(library, "*").includes(text), `"${text}" no longer stands for ${part}`);
  assert(!bundleOf(library, `{ ${name} }`).includes(text), `${name} alone brings ${part}`);
  console.log(`${name} alone does not bring ${part}`);
}
