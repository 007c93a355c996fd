// <backgammon-board> and <backgammon-match> in someone else's page, from the one script file.
import { parseMatch } from "@games/backgammon-render";
import { expect, test } from "vitest";
import { gnubgSgf } from "../../../packages/backgammon-render/test/analyzed";
import { MAT } from "../../../packages/backgammon-render/test/matches";
import { DESKTOP, PHONE } from "./site";
import { button, field, seriousFindings, textOf, visit } from "./visit";

const FILES = { "club.mat": MAT, "analysed.sgf": gnubgSgf(), "notes.txt": "no match" };

async function pageWith(body, device = { ...DESKTOP, reducedMotion: "reduce" }) {
  const page = await visit("#/", device);
  for (const [name, file] of Object.entries(FILES))
    await page.route(`**/${name}`, (route) => route.fulfill({ body: file }));
  const html = `<!doctype html><html lang="en"><title>Club</title><meta charset="utf-8">
    <meta name="viewport" content="width=device-width"><link rel="icon" href="data:,">
    <script src="backgammon-board.js"></script><main>${body}</main>`;
  await page.route("**/club.html", (route) =>
    route.fulfill({ contentType: "text/html", body: html }),
  );
  await page.goto(new URL("club.html", page.url()).href);
  return page;
}

const viewer = (page) => page.locator("backgammon-match");
const status = (page) => textOf(page.getByRole("status"));
const flights = (page) =>
  viewer(page).evaluate(({ shadowRoot }) => shadowRoot.getAnimations().length);

test("buttons, keys, the list of games and the slider step through a match", async () => {
  const page = await pageWith(`<backgammon-match>${MAT}</backgammon-match>`);
  await status(page).toContain("1. Bo rolls 3-1: 8/5 6/5");
  await page.evaluate(() => {
    window.steps = [];
    addEventListener("step", ({ target }) => steps.push(`${target.game}.${target.move}`));
  });
  await button(page, "Next").click();
  expect(await flights(page)).toBe(0);
  await status(page).toContain("2. Ann Lee rolls 6-3");
  for (const key of ["ArrowRight", "ArrowLeft", "End", "ArrowRight", "PageDown", "PageDown"])
    await page.keyboard.press(key);
  await field(page, "Move").fill("3");
  await status(page).toContain("3. Ann Lee doubles to 2");
  await field(page, "Game").selectOption("Game 2");
  await button(page, "Back").click();
  await status(page).toBe("Bo wins 2 points.");
  expect(await page.evaluate("steps.join(' ')")).toBe("1.2 1.3 1.2 1.8 2.1 3.1 3.3 2.1 1.8");
  expect(await button(page, "Next error").count()).toBe(0);
});

test("the checkers fly, and a reader in a hurry is not kept waiting", async () => {
  const page = await pageWith('<backgammon-match src="club.mat"></backgammon-match>', DESKTOP);
  // As a framework does that keeps the move in its own state.
  await page.evaluate(() =>
    addEventListener("step", ({ target }) => target.setAttribute("move", target.move)),
  );
  const next = button(page, "Next");
  const inFlight = await next.evaluate((element) => {
    element.click();
    return element
      .getRootNode()
      .getAnimations()
      .map(({ effect }) => effect.target.querySelectorAll("circle").length);
  });
  expect(inFlight).toEqual([2]);
  await status(page).toContain("2. Ann Lee");
  const atOnce = await next.evaluate((element) => {
    element.click();
    element.click();
    return element.getRootNode().querySelector("[role=status]").textContent;
  });
  expect([atOnce.slice(0, 2), await flights(page)]).toEqual(["4.", 0]);
});

test.each([DESKTOP, PHONE])(
  "the analysis is shown, $viewport.width pixels wide",
  async (device) => {
    const page = await pageWith(
      '<backgammon-match src="analysed.sgf" move="2"></backgammon-match>',
      device,
    );
    await textOf(page.getByRole("table")).toContain("Double, take");
    await button(page, "Previous error").click();
    await status(page).toContain("Error −0.050");
    await page.getByText("Too quiet.").waitFor();
    await button(page, "1. 8/5 6/5").click();
    await textOf(page.locator("desc")).toContain("Arrows show 8/5 6/5");
    expect(await seriousFindings(page)).toEqual([]);
    expect(await page.evaluate("document.documentElement.scrollWidth")).toBe(device.viewport.width);
    // The button that had the focus goes with its table, and the keys must still work.
    for (const key of ["ArrowRight", "ArrowRight"]) await page.keyboard.press(key);
    await status(page).toContain("drops");
  },
);

test("a missed double has its badge, unless the cube is at its limit", async () => {
  const page = await pageWith("<backgammon-match></backgammon-match>");
  const match = parseMatch(gnubgSgf());
  const [roll] = match.games[0].actions;
  roll.analysis.cube = { noDouble: 0.5, doubleTake: 0.8, doublePass: 1 };
  roll.analysis.cubeError = 0.3;
  for (const [cubeLimit, badges] of [
    [2, "Missed double −0.300Error −0.050"],
    [1, "Error −0.050"],
  ]) {
    roll.position.cubeLimit = cubeLimit;
    await viewer(page).evaluate((element, given) => void Object.assign(element, given), { match });
    await status(page).toBe(`1. Ann rolls 3-1: 24/20 ${badges}`);
  }
});

test("a script can give the match, move in it and restyle it, and a fault is said in place", async () => {
  const page = await pageWith("<backgammon-match></backgammon-match>");
  const set = (values) =>
    viewer(page).evaluate((element, given) => void Object.assign(element, given), values);
  await set({ match: MAT, game: 3, move: 2 });
  await status(page).toContain("2. Bo rolls 2-1");
  await button(page, "Next").click();
  await set({ theme: "oak" });
  await textOf(page.getByRole("alert")).toContain('theme is "oak"');
  await set({ theme: "dark", "top-name": "<b>Åsa" });
  await status(page).toContain("3. <b>Åsa doubles");
  await set({ match: null, src: "notes.txt" });
  await textOf(page.getByRole("alert")).toContain("Cannot show this match");
});

test("a page's direction, spacing and italics leave a board's text where it was", async () => {
  const board =
    '<backgammon-board top-name="Ann Lee" caption="To play, and win"></backgammon-board>';
  const styles =
    "letter-spacing:4px;word-spacing:9px;font:italic bold 9px serif;text-transform:uppercase";
  const page = await pageWith(`${board}<div dir="rtl" style="${styles}">${board}</div>`);
  const [plain, styled] = await page.locator("backgammon-board svg").evaluateAll((pictures) =>
    pictures.map((svg) =>
      Array.from(svg.querySelectorAll("text"), (text) => {
        const { x, width } = text.getBBox();
        return [Math.round(x), Math.round(width), getComputedStyle(text).fontStyle];
      }),
    ),
  );
  expect(styled).toEqual(plain);
});
