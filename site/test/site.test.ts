import { exec } from "node:child_process";
import { mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { promisify } from "node:util";
import { afterAll, beforeAll, expect, onTestFinished, test } from "vitest";
import { startSite } from "../../apps/demo/e2e/site";
import { userEnvironment } from "../../tools/shell";

const DIST = fileURLToPath(new URL("../dist", import.meta.url));

let site;
beforeAll(async () => {
  site = await startSite(DIST);
});
afterAll(() => site.close());

/** The test fails on an error in the page, a file that is missing, or an outside request. */
async function visit(path) {
  const context = await site.browser.newContext({ serviceWorkers: "block" });
  const faults = [];
  context.on("console", (message) => message.type() === "error" && faults.push(message.text()));
  context.on("weberror", (error) => faults.push(String(error.error())));
  context.on(
    "request",
    (request) => request.url().startsWith(site.url) || faults.push(request.url()),
  );
  onTestFinished(async () => {
    await context.close();
    expect(faults).toEqual([]);
  });
  const page = await context.newPage();
  await page.goto(site.url + path, { waitUntil: "networkidle" });
  return page;
}

test("every link and picture leads somewhere, and every page is led to", async () => {
  const home = await visit("");
  const fromHome = await home
    .locator("a:not([href^='#'])")
    .evaluateAll((links) => links.map(({ href }) => href));
  const links = new Map(fromHome.map((href) => [href, "the home page"]));
  const pages = new Map();
  const broken = [];
  for (const [href, from] of links) {
    if (!href.startsWith(site.url)) continue;
    const [address, anchor] = href.replace(/\/index\.html/, "/").split("#");
    if (!pages.has(address)) {
      const response = await fetch(address);
      const text = response.ok ? await response.text() : undefined;
      pages.set(address, text);
      if (response.headers.get("content-type")?.includes("html")) {
        for (const [, target] of text?.matchAll(
          /<(?:a|img|link|script) [^>]*?\b(?:href|src)="([^"]*)"/g,
        ) ?? []) {
          links.set(new URL(target, address).href, address);
        }
      }
    }
    const text = pages.get(address);
    const isFound =
      text !== undefined && (!anchor || text.includes(` id="${decodeURIComponent(anchor)}"`));
    if (!isFound) broken.push(`${href}, from ${from}`);
  }
  expect(broken).toEqual([]);

  const files = readdirSync(DIST, { recursive: true }).filter((file) =>
    /(?<!404)\.html$|\.tgz$/.test(file),
  );
  expect(files.length).toBeGreaterThan(50);
  expect(files.filter((file) => !pages.has(site.url + file.replace(/index\.html$/, "")))).toEqual(
    [],
  );
});

test("an install line works as it stands, and its link leads to the manual", async () => {
  const page = await visit("");
  await page.getByText("For programmers").click();
  const card = page.getByRole("listitem").filter({ hasText: "@games/curling" });
  const line = await card.locator("code").textContent();
  const cwd = mkdtempSync(join(tmpdir(), "games-site-"));
  onTestFinished(() => rmSync(cwd, { recursive: true }));
  writeFileSync(join(cwd, "package.json"), "{}");
  const run = (command) => promisify(exec)(command, { cwd, env: userEnvironment() });
  await run(`${line} --no-audit --no-fund`);
  const { stdout } = await run(`node -p "require('@games/curling').score([[20, 10, 'R']]).join()"`);
  expect(stdout).toBe("1,0\n");

  await card.getByRole("link", { name: "Manual" }).click();
  await expect.poll(() => page.locator(".language-text code").textContent()).toBe(line);
});

test("the manual is searched, and its sidebar leads on from the page that was found", async () => {
  const page = await visit("manual/");
  await page.getByRole("button", { name: "Search" }).click();
  await page.getByRole("searchbox").fill("Markdown plugin fenced block");
  await page.getByRole("link", { name: /in your pages > Markdown/ }).click();
  await expect
    .poll(() => page.locator("figure.backgammon svg").textContent())
    .toContain("The best opening roll");
  await page.locator(".VPSidebar").getByRole("link", { name: "Accuracy" }).click();
  await page.getByRole("heading", { level: 1, name: "Accuracy" }).waitFor();
  await page.getByRole("link", { name: "Web app" }).first().click();
  await page.getByRole("heading", { name: "Four games" }).waitFor();
});

test.each(["curling", "backgammon-render", "carcassonne", "score-finder", "cli"])(
  "the reference of %s has every export",
  (name) => {
    const report = readFileSync(new URL(`../../docs/api/${name}.txt`, import.meta.url), "utf8");
    const page = readFileSync(join(DIST, `manual/api/${name}.html`), "utf8");
    const exported = [
      ...report.matchAll(/^export (?:class|const|function|interface|type) (\w+)/gm),
    ].map(([, word]) => word);
    expect(exported.length).toBeGreaterThan(0);
    expect(exported.filter((word) => !new RegExp(`<h3 [^>]*>${word}\\b`).test(page))).toEqual([]);
  },
);

test("the notices of the code that the site bundles are on it", () => {
  const notices = (path) => readFileSync(join(DIST, path, "LICENSES.txt"), "utf8");
  for (const name of ["preact", "comlink", "workbox", "valibot", "archeryutils", "Kazaross"]) {
    expect(notices("")).toContain(name);
  }
  for (const name of ["vitepress", "minisearch"]) expect(notices("manual")).toContain(name);
});
