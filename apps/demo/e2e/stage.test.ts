// Every screen of every page, at each size. With SHOTS set to a folder, it keeps a picture of each.
import { expect, test } from "vitest";
import { PAGES } from "./pages";
import { DESKTOP, phone } from "./site";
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

/** What breaks the rule of one screen. It runs in the page. */
function faultsOfStage(hasBoard) {
  const faults = [];
  const all = (selector) =>
    [...document.querySelectorAll(selector)].filter((one) => one.checkVisibility());
  const { scrollWidth, scrollHeight } = document.documentElement;
  if (scrollWidth > innerWidth || scrollHeight > innerHeight) faults.push("the page scrolls");
  for (const part of all(".bar, .stage, .stage-score, .stage-actions, .stage-page, .panel")) {
    if (part.scrollWidth > part.clientWidth + 1) faults.push(`${part.className} is too wide`);
  }
  const fixed = ".bar > *, .stage-score, .stage-actions button";
  for (const part of all(
    hasBoard ? `${fixed}, .stage-board, .stage-line, .stage-controls` : fixed,
  )) {
    const { left, top, right, bottom } = part.getBoundingClientRect();
    if (left < 0 || top < 0 || right > innerWidth + 0.5 || bottom > innerHeight + 0.5) {
      faults.push(`off the screen: ${part.outerHTML.slice(0, 80)}`);
    }
  }
  for (const one of all(".stage-actions button")) {
    if (one.scrollWidth > one.clientWidth + 1) faults.push(`cut short: ${one.textContent}`);
  }
  if (!hasBoard) return faults;
  if (!all(".stage-score")[0]?.textContent) faults.push("no score");
  if (all(".stage-actions button:not(.panel-switch)").length === 0) faults.push("no action");
  const board = all(".stage-board :is(.fitted, .filling)")[0]?.getBoundingClientRect();
  if (!board) faults.push("no board");
  else if (board.height < innerHeight / 2 && board.width < innerWidth - 1) {
    faults.push(`the board is only ${Math.round(board.width)} × ${Math.round(board.height)}`);
  }
  return faults;
}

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
  if (await button(page, "Details").isVisible()) await button(page, "Details").tap();
  await keep(320);
  expect.soft(await page.evaluate(faultsOfStage, false), "320 × 640, with the sheet").toEqual([]);
  expect.soft(await seriousFindings(page), "a small phone in light").toEqual([]);
});
