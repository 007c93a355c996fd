import { appendFileSync, cpSync, mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { makePdf, placeRows } from "@games/documents/testing";
import { expect, onTestFinished, test } from "vitest";
import { STILL, startSite } from "./site";

/** A copy of the site after one visit to its home page, in which nothing else was opened. */
async function visitedOnce() {
  const folder = mkdtempSync(join(tmpdir(), "games-site-"));
  cpSync(new URL("../dist", import.meta.url), folder, {
    recursive: true,
  });
  const site = await startSite(folder);
  onTestFinished(async () => {
    await site.close();
    rmSync(folder, { recursive: true });
  });
  const page = await (await site.browser.newContext(STILL)).newPage();
  await page.goto(site.url);
  await page.waitForFunction(() => navigator.serviceWorker.controller);
  return { site, page, folder };
}

const press = (page, name) => page.getByRole("button", { name, exact: true }).click();

test("after one visit it can be installed, and every page and model works with no server", async () => {
  const { site, page } = await visitedOnce();
  const tools = await page.context().newCDPSession(page);
  const { installabilityErrors } = await tools.send("Page.getInstallabilityErrors");
  // A test's profile is a private one, in which nothing is installed.
  expect(installabilityErrors.filter(({ errorId }) => errorId !== "in-incognito")).toEqual([]);

  await site.stopServer();
  await expect(fetch(site.url)).rejects.toThrow();
  const tab = await page.context().newPage();
  await tab.goto(`${site.url}#/curling?v=1&view=throw`);
  await press(tab, "Advice");
  await tab.getByRole("list", { name: "Best shots" }).waitFor();
  await tab.goto(`${site.url}#/carcassonne`);
  await press(tab, "Hint");
  await tab.getByRole("region", { name: "Hints" }).waitFor();
  await tab.goto(`${site.url}#/score-finder`);
  await tab.getByText("An ordinary result").waitFor();
  await press(tab, "Menu");
  await press(tab, "Help");
  await tab.getByRole("heading", { name: "Backups" }).waitFor();
  await expect.poll(() => tab.getByRole("dialog").textContent()).toContain("Likely cards");
});

test("the engine and the PDF reader are fetched when they are used, and then need no server", async () => {
  const { site, page } = await visitedOnce();
  const kept = () =>
    page.evaluate(async () => {
      let bytes = 0;
      for (const name of await caches.keys()) {
        const files = await (await caches.open(name)).matchAll();
        for (const file of files) bytes += (await file.blob()).size;
      }
      return bytes;
    });
  async function useBoth(tab, dice, play, name) {
    await tab.goto(
      `${site.url}#/backgammon?v=1&position=XGID=-b----E-C---eE---c-e----B-:0:0:1:${dice}:0:0:0:0:10`,
    );
    await tab.getByText(play).first().waitFor();
    await tab.goto(`${site.url}#/score-finder?v=1&view=sheet`);
    await tab.getByRole("button", { name: "Open a file" }).waitFor();
    const rows = [["Portsmouth"], ["Name", "Score"], [name, 561]];
    const buffer = Buffer.from(makePdf([placeRows(rows, [50, 150])]));
    await tab.locator("input[type=file]").setInputFiles({ name: "a.pdf", mimeType: "", buffer });
    await tab.getByText(name).first().waitFor({ state: "attached" });
  }
  const before = await kept();
  await useBoth(page, 31, "8/5 6/5", "Ann Ash");
  // Each is over a megabyte.
  await expect.poll(kept).toBeGreaterThan(before + 2.5e6);

  await site.stopServer();
  await useBoth(await page.context().newPage(), 61, "13/7 8/7", "Bo Birch");
});

test("a new version waits, and reloads nothing under a game", async () => {
  const { site, page, folder } = await visitedOnce();
  await page.goto(`${site.url}#/carcassonne`);
  await press(page, "Next place");
  appendFileSync(join(folder, "sw.js"), "\n// A new version.");
  const state = await page.evaluate(async () => {
    const registration = await (await navigator.serviceWorker.ready).update();
    const next = registration.installing ?? registration.waiting;
    await new Promise((resolve) =>
      next.state === "installing" ? next.addEventListener("statechange", resolve) : resolve(),
    );
    await new Promise((resolve) => setTimeout(resolve, 1000));
    return next.state;
  });
  expect(state).toBe("installed");
  // The chosen place is in no storage, so a reload would have lost it.
  expect(await page.getByRole("button", { name: "Place the tile" }).isEnabled()).toBe(true);
});
