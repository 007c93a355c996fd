// Every screen of every page, at each size. With SHOTS set to a folder, it keeps a picture of each.
import { expect, test } from "vitest";
import { PAGES } from "./pages";
import { DESKTOP, phone } from "./site";
import { faultsOfStage } from "./stage-faults";
import { button, seriousFindings, textOf, unfold, visit } from "./visit";

const SIZES = [
  [375, 553],
  [390, 720],
  [844, 390],
  [DESKTOP.viewport.width, DESKTOP.viewport.height],
];

const SCREENS = Object.entries(PAGES).flatMap(([path, page]) =>
  Object.entries(page.SCREENS).map(([name, screen]) => [`${path} ${name}`, screen]),
);

test.each(SCREENS)("%s is on one screen, and accessible", async (name, screen) => {
  const { hash, prepare, shows, hasBoard } = screen;
  const page = await visit(hash, { ...phone(...SIZES[0]), reducedMotion: "reduce" });
  await prepare?.(page);
  await textOf(page.locator("main")).toContain(shows);
  await page.locator(".job.running").first().waitFor({ state: "detached", timeout: 120_000 });
  const keep = (label) =>
    process.env.SHOTS && page.screenshot({ path: `${process.env.SHOTS}/${name} ${label}.png` });

  for (const [at, [width, height]] of SIZES.entries()) {
    await page.setViewportSize({ width, height });
    await page.emulateMedia({ colorScheme: at % 2 ? "dark" : "light" });
    await page.evaluate(
      () => new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve))),
    );
    await keep(width);
    expect.soft(await page.evaluate(faultsOfStage, hasBoard), `${width} × ${height}`).toEqual([]);
  }
  await unfold(page);
  expect.soft(await seriousFindings(page), "a desktop in dark").toEqual([]);

  await page.setViewportSize({ width: 320, height: 640 });
  await page.emulateMedia({ colorScheme: "light" });
  await page.locator(".bar select").waitFor();
  if (await button(page, "Details").isVisible()) await button(page, "Details").tap();
  await keep(320);
  expect.soft(await page.evaluate(faultsOfStage, false), "320 × 640, with the sheet").toEqual([]);
  expect.soft(await seriousFindings(page), "a small phone in light").toEqual([]);
});
