// What the backgammon page hands out: IDs, pictures and code.
import { spawnSync } from "node:child_process";
import { expect, test } from "vitest";
import { ANALYSIS, BARE_MATCH, boardText, ID, OPENING, visitWith } from "./backgammon-page";
import { button, copied, downloaded, field, isOff, problemOf, textOf } from "./visit";

const pngSize = (png) => [png.readUInt32BE(16), png.readUInt32BE(20)];

async function outputOfCode(page) {
  const input = await page.locator(".library-call code").textContent();
  return spawnSync(process.execPath, ["--input-type=module"], { input, encoding: "utf8" }).stdout;
}

test("a position gives both IDs, both files and code that runs, but not once it is mistyped", async () => {
  const page = await visitWith({ position: "4HPwATDgc/ABMA:cIkFAAAAAAAE" });
  await field(page, "Or pick one").selectOption("8/5 6/5");
  expect(await copied(page, "Copy XGID")).toBe(OPENING);
  expect(await copied(page, "Copy GNU ID")).toBe("4HPwATDgc/ABMA:cIkFAAAAAAAE");
  expect(pngSize(await downloaded(page, "Download PNG"))[0]).toBe(960);
  expect(await outputOfCode(page)).toContain("Arrows show 8/5 6/5");
  await field(page, "Width of the file in pixels").fill("9000");
  await isOff(page, "Download PNG").toBe(true);
  await isOff(page, "Copy XGID").toBe(false);
  await field(page, ID).fill(OPENING.replace("E-C", "E-"));
  await page.getByText("Old: not for what is entered now").waitFor();
  for (const name of ["Copy XGID", "Copy embed code", "Download SVG"])
    await isOff(page, name).toBe(true);
});

test("a candidate that is looked at is drawn and saved, and is not called played", async () => {
  const page = await visitWith({ position: ANALYSIS });
  await button(page, "24/23 13/10").click();
  await boardText(page).toContain("Arrows show 13/10 24/23");
  const svg = String(await downloaded(page, "Download SVG"));
  expect(svg).toMatch(/Arrows show 13\/10 24\/23.*−0\.210.*Make the five point/s);
  expect(svg + (await page.locator("main").textContent())).not.toContain("played");
});

test("the embed code draws the board on another page, where a finished game has nobody on roll", async () => {
  const page = await visitWith({
    view: "match",
    match: BARE_MATCH.replace("Åsa", '<b>"Å'),
    step: "5",
  });
  await page.setContent(await copied(page, "Copy embed code"));
  const words = page.locator("backgammon-board svg text");
  await expect
    .poll(async () => (await words.allTextContents()).join())
    .toContain('<b>"Å wins 1 point');
  expect((await words.allTextContents()).join()).not.toContain("on roll");
});

test("the classic board is saved at any cell size", async () => {
  const page = await visitWith({ view: "classic" });
  await field(page, "Pixels per grid cell").fill("25");
  expect(pngSize(await downloaded(page, "Download PNG"))).toEqual([375, 325]);
  expect(await outputOfCode(page)).toContain('width="375" height="325"');
});

test("a look that a link has mangled is pointed out", async () => {
  const page = await visitWith({ theme: "neon", hide: "dice,clock" });
  expect(await problemOf(page, "Theme")).toContain("neon");
  await textOf(page.getByRole("alert").last()).toContain("“clock”");
});
