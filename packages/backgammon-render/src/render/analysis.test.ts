import { expect, test } from "vitest";
import { XG_CUBE, XG_PLAY } from "../../test/analyzed";
import { MAT } from "../../test/matches";
import { errorOf, OPENING, OPENING_BOARD } from "../../test/positions";
import { arrowsOf, shapesOf } from "../../test/read-svg";
import { xgFile } from "../../test/write-xg";
import { sampleRecords } from "../../test/xg-sample";
import {
  clickAreas,
  legalPlays,
  parseAnalysis,
  parseMatch,
  renderErrorChart,
  renderPlays,
  renderPosition,
  renderText,
} from "../index";

const { position, analysis } = parseAnalysis(XG_PLAY);
const BEFORE_ROLL = `${OPENING_BOARD}:0:0:1:00:0:0:0:7:10`;
const heightOf = (svg) => Number(/viewBox="0 0 [\d.]+ ([\d.]+)"/.exec(svg)[1]);
const tableOf = (at, options) =>
  renderText(at, options)
    .split("\n")
    .slice(16)
    .join("\n")
    .replace(/^Play.*\n/, "")
    .slice(1);

/** The texts under the board, a row each. */
function rowsOf(svg) {
  const rows = new Map();
  for (const { text, y } of shapesOf(svg).filter((shape) => shape.text && shape.y > 700))
    rows.set(y, [...(rows.get(y) ?? []), text]);
  return [...rows.values()].map((cells) => cells.join(" | "));
}

test("the table ranks the plays, and marks the one that the arrows show", () => {
  const svg = renderPosition(position, { analysis, play: "13/10, 24/23" });
  expect(rowsOf(svg)).toEqual([
    "Play | Level | Wins | G won | G lost | Equity | Loss",
    "1. | 8/5 6/5 | XG Roller++ | 55.2% | 17.3% | 11.9% | +0.160",
    "2. | 24/23 13/10played | 3-ply | 49.7% | 13.6% | 13.9% | −0.011 | −0.170",
  ]);
  expect(svg).toContain(
    "2. 24/23 13/10 (played), wins 49.7%, gammons 13.6% won and 13.9% lost, equity −0.011 (−0.170).",
  );
  expect(Math.max(...shapesOf(svg).map(({ y }) => y ?? 0))).toBeLessThan(heightOf(svg));
});

test("the text board has the same tables", () => {
  expect(
    tableOf(position, { analysis, play: "24/23 13/10" }),
  ).toBe(`      Play         Level         Wins  G won  G lost  Equity    Loss
  1.  8/5 6/5      XG Roller++  55.2%  17.3%   11.9%  +0.160
* 2.  24/23 13/10  3-ply        49.7%  13.6%   13.9%  -0.011  -0.170`);
  expect(
    tableOf(BEFORE_ROLL, { analysis: parseAnalysis(XG_CUBE).analysis }),
  ).toBe(`  Cube, for Bottom  Level   Wins  G won  G lost  Equity   Diff.
  No double         4-ply  70.0%  20.0%    6.0%  +0.700  -0.100
  Double, take                                   +0.800
  Double, pass                                   +1.000  +0.200
  Best: double, take`);
});

test("the chances of a gammon stay beside the longest play, and only the certain is 0% or 100%", () => {
  const chances = {
    win: 0.9999,
    winGammon: 0.0001,
    winBackgammon: 0,
    loseGammon: 0,
    loseBackgammon: 0,
  };
  const play = "bar/22* 22/19* 19/16* 16/13*";
  const plays = [{ play, equity: 1, loss: 0, chances, level: "XG Roller++", played: true }];
  expect(rowsOf(renderPosition(OPENING, { analysis: { plays } }))[1]).toBe(
    `1. | ${play}played | >99.9% | <0.1% | 0.0% | +1.000`,
  );
});

test.each([
  ["3:0:10", "Double, beaver | −1.400 | −1.200", "no double, beaver"],
  ["1:0:10", "Double, take | −0.700 | −0.500", "no double, take"],
])("with the rules %s, a losing double is answered in the row %s", (rules, row, verdict) => {
  const analysis = { cube: { noDouble: -0.2, doubleTake: -0.7, doublePass: 1 } };
  const rows = rowsOf(renderPosition(`${OPENING_BOARD}:0:0:1:00:0:0:${rules}`, { analysis }));
  expect([rows[2], rows[4]]).toEqual([row, `Best: ${verdict}`]);
});

test.each([
  [
    2,
    -1.25,
    ["Play on | −1.250", "Resign a gammon | −2.000 | −0.750", "Best: play on; accept if offered"],
  ],
  [
    1,
    -1.25,
    ["Play on | −1.250", "Resign a game | −1.000 | +0.250", "Best: play on; reject if offered"],
  ],
  [1, -1, ["Play on | −1.000 | 0.000", "Resign a game | −1.000", "Best: resign, accept"]],
])("an offer to resign %d points is set against playing on for %d", (level, playOn, rows) => {
  const analysis = { resignation: { player: "top", level, playOn, resign: -level } };
  expect(rowsOf(renderPosition(OPENING, { analysis, names: { top: "Ann" } }))).toEqual([
    "Resignation, for Ann | Equity | Diff.",
    ...rows,
  ]);
});

test("a player who cannot double is shown the chances alone", () => {
  const { chances } = parseAnalysis(XG_CUBE).analysis;
  expect(rowsOf(renderPosition(BEFORE_ROLL, { analysis: { chances } }))).toEqual([
    "Chances, for Bottom | Wins | G won | G lost",
    "Before the roll | 70.0% | 20.0% | 6.0%",
  ]);
});

test("the play that was made is shown, however far down it is", () => {
  const plays = legalPlays(OPENING).map(({ play }, rank) => ({
    play,
    equity: -rank,
    loss: rank,
    played: rank === 9,
  }));
  const ranks = (options) =>
    rowsOf(renderPosition(OPENING, { analysis: { plays }, ...options }))
      .slice(1)
      .map((row) => Number.parseInt(row, 10));
  expect([ranks(), ranks({ maxPlays: 2 })]).toEqual([
    [1, 2, 3, 4, 5, 10],
    [1, 2, 10],
  ]);
});

test.each([
  [0.3, 0.1, "0:0", "no double, take"],
  [0.9, 1.2, "0:0", "double, pass"],
  [0.6, 0.7, "1:1", "redouble, take"],
  [1.1, 1.9, "1:1", "too good to redouble, pass"],
])(
  "no double %d and a take %d, with the cube at %s, is %s",
  (noDouble, doubleTake, cube, verdict) => {
    const svg = renderPosition(`${OPENING_BOARD}:${cube}:1:00:0:0:0:0:10`, {
      analysis: { cube: { noDouble, doubleTake, doublePass: 1 } },
    });
    expect(rowsOf(svg).at(-1)).toBe(`Best: ${verdict}`);
  },
);

test("after a roll the cube is shown only if a double was missed", () => {
  const cube = { noDouble: 0.7, doubleTake: 0.8, doublePass: 1 };
  const rows = (cubeError) =>
    rowsOf(renderPosition(position, { analysis: { ...analysis, cube, cubeError } }));
  expect([rows(0).length, rows(0.1)[1]]).toEqual([3, "No doubleplayed | +0.700 | −0.100"]);
});

test("an empty analysis adds nothing, and click areas follow a table", () => {
  expect(renderPosition(OPENING, { analysis: {} })).toBe(renderPosition(OPENING));
  const [plain, tall] = [{}, { analysis }].map(
    (options) => clickAreas(position, options)[0].y * heightOf(renderPosition(position, options)),
  );
  expect(tall).toBeCloseTo(plain);
});

test("a user's words in an analysis stay text", () => {
  const plays = [{ play: "<b>&\u001b", level: "<i>\u001b", equity: 0, loss: 0 }];
  const options = { analysis: { plays }, comment: "<script>\u001b" };
  expect(renderPosition(OPENING, options)).not.toMatch(/<(b|i|script)>/);
  expect(renderText(OPENING, options)).not.toContain("\u001b");
});

test("the best plays are drawn side by side, each with its arrows", () => {
  const svg = renderPlays(position, { analysis, caption: "Two ways" });
  expect(arrowsOf(svg)).toHaveLength(4);
  expect(shapesOf(svg).map(({ text }) => text)).toEqual(
    expect.arrayContaining([
      "1. 8/5 6/5",
      "+0.160",
      "2. 24/23 13/10",
      "−0.011 (−0.170)",
      "Two ways",
    ]),
  );
  expect(arrowsOf(renderPlays(position, { analysis, maxPlays: 1 }))).toHaveLength(2);
  expect(errorOf(() => renderPlays(position, { analysis: {} })).code).toBe("no-plays");
});

test("the chart has a bar for each error, top's up and bottom's down, in the order of play", () => {
  const svg = renderErrorChart(parseMatch(xgFile(sampleRecords())));
  const bars = shapesOf(svg)
    .filter(({ name, width }) => name === "rect" && width === 8)
    .sort((a, b) => a.x - b.x);
  // The scale ends at 0.4, and the axis is at 186.
  const losses = bars.map(({ y, height }) => ((y < 186 ? 0.4 : -0.4) * height) / 122);
  expect(losses).toEqual([0.03, -0.1, 0.25, -0.4].map((loss) => expect.closeTo(loss)));
  expect(svg).toMatch(/Åsa: PR 70.00 in 2 decisions, 2 errors \(1 blunder\).*>0\.900</);
  expect(errorOf(() => renderErrorChart(parseMatch(MAT))).code).toBe("no-analysis");
});

test("a name in wide characters keeps the text table's columns in line", () => {
  const analysis = { cube: { noDouble: 0.5, doubleTake: 0.6, doublePass: 1 } };
  const tableFor = (bottom) =>
    renderText("4HPwATDgc/ABMA", { analysis, names: { bottom } }).split("\n\n")[1];
  // A terminal gives each of these characters two columns.
  expect(tableFor("山田太郎").replace("山田太郎", "Yamada T")).toBe(tableFor("Yamada T"));
});
