// `pnpm site [--serve]` writes the whole site to site/dist, from packages that are built already.
import { cpSync, mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { parseArgs } from "node:util";
import { preview } from "vite";
import { build } from "vitepress";
import { pack } from "../tools/packaging/pack";
import { findRepository } from "../tools/repository";
import { publishedFolders, ROOT } from "../tools/workspace";
import { gatherPages, PAGES } from "./pages";
import { writeReference } from "./reference";
import { relocate } from "./relocate";

const SITE = join(ROOT, "site");
const DIST = join(SITE, "dist");

/** The app links to the rest of the site only where this tag says that there is one. */
function copyApp(): void {
  cpSync(join(ROOT, "apps/demo/dist"), DIST, { recursive: true });
  const page = join(DIST, "index.html");
  const tag = `<meta name="games-site" content="${encodeURI(findRepository()?.url ?? "")}">`;
  writeFileSync(
    page,
    readFileSync(page, "utf8").replace("</head>", () => `${tag}</head>`),
  );
}

async function buildManual(): Promise<void> {
  gatherPages();
  await writeReference(join(PAGES, "api"));
  await build(SITE, { outDir: join(DIST, "manual") });
  relocate(join(DIST, "manual"));
  rmSync(PAGES, { recursive: true });
}

const { values } = parseArgs({ options: { serve: { type: "boolean" } } });
rmSync(DIST, { recursive: true, force: true });
copyApp();
mkdirSync(join(DIST, "packages"));
for (const source of publishedFolders()) pack(source, join(DIST, "packages"));
await buildManual();
console.log("The site is in site/dist.");
if (values.serve) (await preview({ root: SITE, configFile: false, appType: "mpa" })).printUrls();
