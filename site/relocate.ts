// VitePress writes its base path into every file, but the site must work under any path. So it is
// built with a stand-in, which becomes a relative address in HTML and is looked up in scripts.
import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join, sep } from "node:path";
import ts from "typescript";

export const STAND_IN = "/__manual__/";

const RESOLVE = `.replaceAll("${STAND_IN}", manualBase)`;

function relocateScript(code: string): string {
  const ends: number[] = [];
  function visit(node: ts.Node): void {
    const isText = ts.isStringLiteralLike(node) || ts.isTemplateExpression(node);
    if (!isText) ts.forEachChild(node, visit);
    else if (code.slice(node.pos, node.end).includes(STAND_IN)) ends.push(node.end);
  }
  visit(ts.createSourceFile("script.js", code, ts.ScriptTarget.Latest));
  return [0, ...ends].map((start, at) => code.slice(start, ends[at])).join(`${RESOLVE} `);
}

// The router keeps the sidebar from page to page, where a relative address would lead elsewhere.
const PIN_LINKS = `for (const link of document.querySelectorAll("a[href]:not([href^='#']), link[rel=icon]")) link.href += "";`;

function relocatePage(html: string, depth: number): string {
  const up = "../".repeat(depth) || "./";
  return html
    .replaceAll(`="${STAND_IN}`, `="${up}`)
    .replace(/(?<=<script>)[^<]*__VP_SITE_DATA__.*?(?=<\/script>)/s, relocateScript)
    .replace("<script", `<script>manualBase = new URL("${up}", location.href).pathname</script>$&`)
    .replace("</body>", `<script>${PIN_LINKS}</script>$&`);
}

export function relocate(folder: string): void {
  for (const file of readdirSync(folder, { recursive: true, encoding: "utf8" })) {
    if (!/\.(html|js)$/.test(file)) continue;
    const path = join(folder, file);
    const text = readFileSync(path, "utf8");
    if (!text.includes(STAND_IN)) continue;
    const depth = file.split(sep).length - 1;
    writeFileSync(path, file.endsWith(".js") ? relocateScript(text) : relocatePage(text, depth));
  }
}
