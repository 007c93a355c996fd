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

// The builds run side by side, so none may clean up for itself.
rmSync("dist", { recursive: true, force: true });

const target = "node20";

export default defineConfig([
  {
    entry: ["src/main.ts"],
    format: "cjs",
    target,
    shims: true,
    define: { VERSION: JSON.stringify(version) },
    noExternal: BUNDLED,
    // Names stay, so that a stack trace can be read.
    minifyWhitespace: true,
    minifySyntax: true,
    esbuildOptions(options) {
      options.supported = { "dynamic-import": false };
    },
    esbuildPlugins: [
      {
        name: "import-module-apart",
        setup(build) {
          const apart = { path: "./import-module.cjs", external: true };
          build.onResolve({ filter: /\/import-module$/ }, () => apart);
        },
      },
    ],
    async onSuccess() {
      await writeFonts("dist/fonts");
      writeLicenses(BUNDLED, "dist/LICENSES.txt");
    },
  },
  { entry: ["src/games.ts", "src/load-program.ts", "src/import-module.ts"], format: "cjs", target },
  { entry: Object.fromEntries(workers), format: "esm", target },
  {
    entry: ["src/index.ts"],
    format: ["esm", "cjs"],
    target,
    shims: true,
    dts: { compilerOptions: { ignoreDeprecations: "6.0" } },
  },
]);
