import { rmSync } from "node:fs";
import { library } from "../../tools/build/library";
import { writeKernel } from "./compile-kernel";

// The two builds run side by side, so neither may clean up for itself.
rmSync("dist", { recursive: true, force: true });
await writeKernel();

export default [
  // Without splitting, dist/element.js is one file that a module script can load by itself.
  {
    ...library,
    entry: ["src/index.ts", "src/element.ts", "src/engine.ts", "src/markdown.ts"],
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
