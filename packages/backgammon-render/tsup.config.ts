import { rmSync } from "node:fs";
import { dirname } from "node:path";
import type { Options } from "tsup";
import { library } from "../../tsup.base";

type Plugin = NonNullable<Options["esbuildPlugins"]>[number];

// fflate builds its tables as it loads. Once inlined, those statements would stay in the bundle of a
// user who reads no .xg file, so its inflater goes inside one call that is marked as safe to drop.
const droppableInflate: Plugin = {
  name: "droppable-inflate",
  setup(build) {
    build.onLoad({ filter: /fflate[\\/]esm[\\/]browser\.js$/ }, async ({ path }) => {
      const { outputFiles } = await build.esbuild.build({
        stdin: { contents: 'export { Unzlib } from "./browser.js"', resolveDir: dirname(path) },
        bundle: true,
        format: "esm",
        write: false,
      });
      const [body] = outputFiles[0]!.text.split(/^export /m);
      return {
        contents: `export const Unzlib = /* @__PURE__ */ (() => {${body} return Unzlib })()`,
      };
    });
  },
};
const esbuildPlugins = [droppableInflate, ...library.esbuildPlugins];

// The two builds run side by side, so neither may clean up for itself.
rmSync("dist", { recursive: true, force: true });

export default [
  // Without splitting, dist/element.js is one file that a module script can load by itself.
  {
    ...library,
    entry: ["src/index.ts", "src/element.ts", "src/markdown.ts"],
    esbuildPlugins,
    splitting: false,
    clean: false,
  },
  {
    entry: { "backgammon-board": "src/element.ts" },
    format: "iife",
    target: library.target,
    platform: "browser",
    minify: true,
    outExtension: () => ({ js: ".js" }),
  },
];
