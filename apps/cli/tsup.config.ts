import { readdirSync, readFileSync, rmSync } from "node:fs";
import { basename } from "node:path";
import { defineConfig } from "tsup";
import { writeFonts } from "./build/fonts";
import { writeLicenses } from "./build/licenses";

const { version } = JSON.parse(readFileSync("package.json", "utf8"));

// Loading these as packages would double the time that the command takes to start.
const BUNDLED = ["commander", "d3-dsv", "picocolors", "valibot"];

// A worker thread starts from a file of its own: src/**/NAME.worker.ts becomes dist/NAME.worker.js.
const workers = readdirSync("src", { recursive: true, encoding: "utf8" })
  .filter((file) => file.endsWith(".worker.ts"))
  .map((file) => [basename(file, ".ts"), `src/${file}`]);

// The two builds run side by side, so neither may clean up for itself.
rmSync("dist", { recursive: true, force: true });

export default defineConfig([
  {
    entry: { games: "src/games.ts", main: "src/main.ts", ...Object.fromEntries(workers) },
    format: "esm",
    target: "node20",
    define: { VERSION: JSON.stringify(version) },
    noExternal: BUNDLED,
    // Parsing is most of the start-up. Names stay, so that a stack trace can be read.
    minifyWhitespace: true,
    minifySyntax: true,
    // Commander is CommonJS, and requires Node's own modules.
    banner: {
      js: 'import { createRequire as requireFrom } from "node:module"; const require = requireFrom(import.meta.url);',
    },
    async onSuccess() {
      await writeFonts("dist/fonts");
      writeLicenses(BUNDLED, "dist/LICENSES.txt");
    },
  },
  {
    entry: ["src/index.ts"],
    format: ["esm", "cjs"],
    target: "node20",
    external: ["./main.js"],
    dts: {
      compilerOptions: { ignoreDeprecations: "6.0", types: [], noResolve: true, noCheck: true },
    },
  },
]);
