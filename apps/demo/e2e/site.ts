import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { fileURLToPath } from "node:url";
import { chromium } from "playwright-core";
import { preview } from "vite";

const BROWSER_NAMES = ["chromium", "chromium-browser", "google-chrome"];

export const DESKTOP = { viewport: { width: 1280, height: 860 } };
export const PHONE = { viewport: { width: 375, height: 740 }, hasTouch: true, isMobile: true };

function findBrowser(): string {
  const folders = (process.env.PATH ?? "").split(delimiter);
  const onPath = BROWSER_NAMES.flatMap((name) => folders.map((folder) => join(folder, name)));
  const found = process.env.CHROMIUM ?? onPath.find((path) => existsSync(path));
  if (!found) throw new Error("no Chromium on the PATH; install it, or set CHROMIUM to its path");
  return found;
}

/** Serves the built site on loopback, under a base path, and starts a browser. */
export async function startSite() {
  const server = await preview({
    root: fileURLToPath(new URL("..", import.meta.url)),
    configFile: false,
    appType: "mpa",
    base: "/any/base/",
    preview: { host: "127.0.0.1", port: 0 },
    logLevel: "silent",
  });
  const browser = await chromium.launch({
    executablePath: findBrowser(),
    args: ["--disable-quic"],
  });
  return {
    url: server.resolvedUrls!.local[0]!,
    browser,
    close: () => Promise.all([browser.close(), server.close()]),
  };
}
