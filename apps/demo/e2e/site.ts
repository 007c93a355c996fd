import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { fileURLToPath } from "node:url";
import { chromium } from "playwright-core";
import { preview } from "vite";

const BROWSER_NAMES = ["chromium", "chromium-browser", "google-chrome"];

/** The library's own files, to be served in place of the site. */
export const BACKGAMMON_BUILD = "../../packages/backgammon-render/dist";

export const DESKTOP = { viewport: { width: 1280, height: 860 } };
/** Skips the running of a stone, for a test that is about something else. */
export const STILL = { ...DESKTOP, reducedMotion: "reduce" };
export const PHONE = { viewport: { width: 375, height: 740 }, hasTouch: true, isMobile: true };

export const phone = (width: number, height: number) => ({ ...PHONE, viewport: { width, height } });

export function findProgram(...names: string[]): string | undefined {
  const folders = (process.env.PATH ?? "").split(delimiter);
  const paths = names.flatMap((name) => folders.map((folder) => join(folder, name)));
  return paths.find((path) => existsSync(path));
}

function findBrowser(): string {
  const found = process.env.CHROMIUM ?? findProgram(...BROWSER_NAMES);
  if (!found) throw new Error("no Chromium on the PATH; install it, or set CHROMIUM to its path");
  return found;
}

/** Serves a built site on loopback, under a base path. */
export async function serveSite(outDir = "dist") {
  const server = await preview({
    root: fileURLToPath(new URL("..", import.meta.url)),
    configFile: false,
    appType: "mpa",
    base: "/any/base/",
    build: { outDir },
    preview: { host: "127.0.0.1", port: 0 },
    logLevel: "silent",
  });
  return { url: server.resolvedUrls!.local[0]!, close: () => server.close() };
}

/** Serves the site, and starts Chromium. */
export async function startSite(outDir?: string) {
  const { url, close } = await serveSite(outDir);
  const browser = await chromium.launch({
    executablePath: findBrowser(),
    args: ["--disable-quic"],
  });
  return { url, browser, stopServer: close, close: () => Promise.all([browser.close(), close()]) };
}
