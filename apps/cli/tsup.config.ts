import { readdirSync, readFileSync, rmSync } from "node:fs";
import { basename } from "node:path";
import { defineConfig } from "tsup";
import { writeFonts } from "./build/fonts";

const { version } = JSON.parse(readFileSync("package.json", "utf8"));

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
    onSuccess: () => writeFonts("dist/fonts"),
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
