import { readFileSync } from "node:fs";
import { gatherNotices } from "./tsup.notices";

interface Build {
  onLoad(files: { filter: RegExp }, load: (file: { path: string }) => { contents: string }): void;
}

// d3-dsv sets up parsers as it loads. Once inlined, those statements would stay in the bundle of a
// user who reads no table, so they go inside one call that is marked as safe to drop.
const droppableCsv = {
  name: "droppable-csv",
  setup(build: Build) {
    build.onLoad({ filter: /d3-dsv\.mjs$/ }, ({ path }) => {
      const [body] = readFileSync(path, "utf8").split(/^export /m);
      return {
        contents: `export const dsvFormat = /* @__PURE__ */ (() => {${body} return dsv })()`,
      };
    });
  },
};

/**
 * How every library is built: ESM, CJS and declarations. A library has no dependencies, since all
 * that it imports is bundled, so its ESM file loads in a page as it is.
 */
export const library = {
  entry: ["src/index.ts"],
  format: ["esm", "cjs"],
  target: "es2022",
  platform: "neutral",
  clean: true,
  esbuildPlugins: [droppableCsv, gatherNotices],
  dts: {
    compilerOptions: {
      ignoreDeprecations: "6.0",
      // Without this, the declarations import a package that is never published.
      paths: {
        "@games/internal": ["../internal/src/index.ts"],
        "@games/internal/*": ["../internal/src/*.ts"],
      },
    },
  },
};
