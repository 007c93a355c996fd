// The manual's pages are the repository's own Markdown files, in their own places.
import { cpSync, mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { dirname, join, posix } from "node:path";
import { shell } from "../tools/shell";
import { manifestOf, publishedFolders, ROOT } from "../tools/workspace";

export const PAGES = join(ROOT, "site/.pages");

const read = (file: string) => readFileSync(join(ROOT, file), "utf8");
const asIndex = (text: string) => text.replace(/README\.md(?=$|[#)])/g, "index.md");

export function gatherPages(): void {
  rmSync(PAGES, { recursive: true, force: true });
  const wanted = "'*.md' '*/docs/*.svg' '*/docs/*.png' ':!.changeset'";
  const files = shell(`git ls-files --cached --others --exclude-standard ${wanted}`, ROOT);
  for (const file of files.trim().split("\n")) {
    const copy = join(PAGES, asIndex(file));
    mkdirSync(dirname(copy), { recursive: true });
    if (file.endsWith(".md")) writeFileSync(copy, asIndex(read(file)));
    else cpSync(join(ROOT, file), copy);
  }
}

function entryOf(file: string, text = /^# (.*)/m.exec(read(file))![1]!) {
  return { text, link: `/${asIndex(file).replace(/(index)?\.md$/, "")}` };
}

/** The pages that a README's table leads to, in its order. */
function listedIn(folder: string): string[] {
  const links = read(`${folder}/README.md`).matchAll(/\]\(((?:docs\/)?[\w-]+\.md)\)/g);
  const files = [...links].map(([, path]) => posix.join(folder, path!));
  return files.filter((file, at) => files.lastIndexOf(file) === at);
}

function sectionOf(folder: string) {
  const items = [
    entryOf(`${folder}/README.md`, "Overview"),
    ...listedIn(folder).map((file) => entryOf(file)),
  ];
  if (!publishedFolders().includes(folder)) return { text: "The web app", collapsed: true, items };
  const reference = { text: "API reference", link: `/api/${posix.basename(folder)}` };
  const changes = entryOf(`${folder}/CHANGELOG.md`, "Changes");
  return { text: manifestOf(folder).name, collapsed: true, items: [...items, reference, changes] };
}

export function sidebar() {
  const packages = ["curling", "backgammon-render", "carcassonne", "score-finder"];
  return [
    ...[...packages.map((name) => `packages/${name}`), "apps/cli", "apps/demo"].map(sectionOf),
    {
      text: "All packages",
      items: [entryOf("README.md", "Overview"), ...listedIn(".").map((file) => entryOf(file))],
    },
  ];
}
