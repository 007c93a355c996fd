import { droppablePackages } from "./droppable";
import { gatherNotices } from "./notices";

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
  esbuildPlugins: [droppablePackages, gatherNotices],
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
