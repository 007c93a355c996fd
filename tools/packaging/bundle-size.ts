// A library has no side effects, so a user who imports one small function pays for that alone.
import assert from "node:assert/strict";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { buildSync } from "esbuild";
import { ROOT } from "../workspace";

const LIMIT_BYTES = 2000;

const { outputFiles } = buildSync({
  stdin: {
    contents: 'export { score } from "@games/curling";',
    resolveDir: join(ROOT, "apps/cli"),
  },
  bundle: true,
  minify: true,
  format: "esm",
  write: false,
});
const bytes = gzipSync(outputFiles[0]!.contents).length;
console.log(`score alone bundles to ${bytes} bytes gzipped (limit ${LIMIT_BYTES})`);
assert(bytes < LIMIT_BYTES, "something that score does not need has come into its bundle");
