import { readdirSync, readFileSync, rmSync } from "node:fs";
import { basename } from "node:path";
import { defineConfig } from "tsup";
import { gatherNotices } from "../../tools/build/notices";
import { writeFonts } from "./build/fonts";

const { version } = JSON.parse(readFileSync("package.json", "utf8"));

// A worker starts from a file of its own: src/**/NAME.worker.ts becomes dist/NAME.worker.js.
const workers = readdirSync("src", { recursive: true, encoding: "utf8" })
  .filter((file) => file.endsWith(".worker.ts"))
  .map((file) => [basename(file, ".ts"), `src/${file}`]);

// The builds run side by side, so none may clean up for itself.
rmSync("dist", { recursive: true, force: true });

// Deno finds Node's modules only under their `node:` names.
const forNode = { target: "node20", removeNodeProtocol: false };
const entrance = { ...forNode, external: ["./main.js"] };

export default defineConfig([
  {
    ...forNode,
    // Each `import()` starts a chunk, so a run loads only its own game and picture format.
    entry: { main: "src/main.ts", ...Object.fromEntries(workers) },
    format: "esm",
    define: { VERSION: JSON.stringify(version) },
    // Commander is CommonJS, and requires Node's modules.
    banner: {
      js: 'import { createRequire as requireFrom } from "node:module"; const require = requireFrom(import.meta.url);',
    },
    // Names stay, so that a stack trace can be read.
    minifyWhitespace: true,
    minifySyntax: true,
    esbuildPlugins: [gatherNotices],
    onSuccess: () => writeFonts("dist/fonts"),
  },
  { ...entrance, entry: ["src/games.ts"], format: "cjs" },
  {
    ...entrance,
    entry: ["src/index.ts"],
    format: ["esm", "cjs"],
    dts: { compilerOptions: { ignoreDeprecations: "6.0" } },
  },
]);
