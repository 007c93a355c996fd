import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { join } from "node:path";
import type { Plugin } from "vite";

// Other people's pages load it by this name, so it has no hash and must never move.
const FILE_NAME = "backgammon-board.js";

function read(): string {
  const require = createRequire(import.meta.url);
  const manifest = require.resolve("@games/backgammon-render/package.json");
  return readFileSync(join(manifest, "..", require(manifest).unpkg), "utf8");
}

/** Serves the script that the backgammon page's embed code names. */
export function embedScript(): Plugin {
  return {
    name: "embed-script",
    configureServer(server) {
      server.middlewares.use(`/${FILE_NAME}`, (_, response) => {
        response.setHeader("content-type", "text/javascript").end(read());
      });
    },
    generateBundle() {
      this.emitFile({ type: "asset", fileName: FILE_NAME, source: read() });
    },
  };
}
