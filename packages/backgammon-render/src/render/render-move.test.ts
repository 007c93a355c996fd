import { expect, test } from "vitest";
import { OPENING } from "../../test/positions";
import { arrowsOf, shapesOf } from "../../test/read-svg";
import { makeFigure, renderBooklet, renderMove, renderPosition } from "../index";

const BEST = { play: "8/5 6/5", equity: 0.2, loss: 0 };
const losing = (loss, fields = {}) => ({
  plays: [BEST, { play: "24/23 13/10", equity: 0.2 - loss, loss, ...fields }],
});
const textsOf = (svg) => shapesOf(svg).flatMap(({ text }) => text ?? []);
const headingsOf = (svg) => textsOf(svg).filter((text) => /^(Played|Best):|oses/.test(text));

test.each([
  [0.21, "Blunder: loses 0.210"],
  [0.02, "Error: loses 0.020"],
  [0.001, "Loses 0.001"],
])("a play that lost %d is headed %s, beside the best", (loss, cost) => {
  const svg = renderMove(OPENING, { analysis: losing(loss), play: "13/10, 24/23" });
  expect(headingsOf(svg)).toEqual(["Played: 13/10, 24/23", cost, "Best: 8/5 6/5"]);
  expect(svg).toContain(`Played: 13/10, 24/23. ${cost}. Best: 8/5 6/5.`);
});

test("each board has its own play's arrows, and the table marks the one made", () => {
  const svg = renderMove(OPENING, { analysis: losing(0.21, { played: true }) });
  const alone = (play) => arrowsOf(renderPosition(OPENING, { play }));
  expect(arrowsOf(svg)).toEqual([...alone("24/23 13/10"), ...alone("8/5 6/5")]);
  expect(textsOf(svg).filter((text) => text.endsWith("played"))).toEqual(["24/23 13/10played"]);
});

test("a play that the file does not list is compared if its loss is known", () => {
  const svg = renderMove(OPENING, { analysis: { plays: [BEST], error: 0.3 }, play: "13/9" });
  expect(headingsOf(svg)).toEqual(["Played: 13/9", "Blunder: loses 0.300", "Best: 8/5 6/5"]);
});

test.each([
  ["no analysis", { play: "24/23 13/10" }],
  ["no play", { analysis: losing(0.21) }],
  ["the best play", { analysis: losing(0.21), play: "8/5 6/5" }],
  ["a loss too small to print", { analysis: losing(0.0004), play: "24/23 13/10" }],
  ["a play that was not judged", { analysis: losing(0.21), play: "13/9" }],
  ["another play than the one made", { analysis: losing(0.21, { played: true }), play: "13/9" }],
])("with %s there is one board", (_, options) => {
  expect(renderMove(OPENING, options)).toBe(renderPosition(OPENING, options));
  expect(makeFigure(OPENING, options).isWide).toBe(false);
});

test("in a booklet, two boards take a row of their own, in their turn", () => {
  const figures = ["8/5 6/5", "24/23 13/10", "8/5 6/5", "8/5 6/5"].map((play) =>
    makeFigure(OPENING, { analysis: losing(0.21), play }),
  );
  const widthsOn = (page) =>
    [...page.matchAll(/<svg [^>]*?width="(\d+)/g)].slice(1).map(([, width]) => Number(width));
  // A4 less its margins is 697 pixels wide.
  expect([...renderBooklet(figures)].map(widthsOn)).toEqual([
    [337, 697],
    [337, 337],
  ]);
});
