import { expect, test } from "vitest";
import { errorOf } from "../../test/positions";
import { shapesOf } from "../../test/read-svg";
import { analyzeScores, formatScores, renderScores } from "../engine";

// The last roll of a game: 19 of top's 36 rolls take both checkers off, and then bottom cannot miss.
const LAST_ROLL = { checkers: { top: { 5: 1, 2: 1 }, bottom: { 1: 1 } }, turn: "top" };
const WINS = 19 / 36;
const near = (value) => expect.closeTo(value, 2);
const atScore = (top, bottom, fields = {}) => ({
  ...LAST_ROLL,
  matchLength: 7,
  score: { top, bottom },
  ...fields,
});

test("for money, a last roll that mostly wins is a double and a take", () => {
  const equity = 2 * WINS - 1;
  expect(analyzeScores(LAST_ROLL).money).toMatchObject({
    action: "double",
    actionMargin: near(equity),
    answer: "take",
    answerMargin: near(1 - 2 * equity),
  });
});

test("the rows are the points that the player on roll needs, and the columns the opponent's", () => {
  const { grid } = analyzeScores(LAST_ROLL, { matchLength: 4 });
  // Needing 2 against 4, a double gains 19% of the match and risks 10%; needing 4 against 2, it is the
  // other way round. After the Crawford game the trailer risks nothing.
  expect([grid[1][3].action, grid[3][1].action, grid[3][0].action]).toEqual([
    "double",
    "no double",
    "double",
  ]);
  // Needing 2 against 1, the leader passes to play for half the match, rather than take with less.
  expect(grid[1][0]).toMatchObject({ answer: "pass", actionMargin: near(1 - (2 * WINS - 1)) });
});

test("a double that changes nothing is called a double, as after the Crawford game", () => {
  const lost = { ...LAST_ROLL, checkers: { top: { 6: 5 }, bottom: { 1: 1 } } };
  expect(analyzeScores(lost, { matchLength: 3 }).grid[2][0]).toMatchObject({
    action: "double",
    actionMargin: 0,
  });
});

test("the cube is dead where its value wins the match", () => {
  const deadRows = (cube) =>
    analyzeScores({ ...LAST_ROLL, cube }, { matchLength: 4 }).grid.map((row) =>
      row.every((cell) => cell === null),
    );
  expect(deadRows({ value: 1, owner: null })).toEqual([true, false, false, false]);
  expect(deadRows({ value: 2, owner: "top" })).toEqual([true, true, false, false]);
});

test("a money game keeps its own rules, and a match is compared with plain money", () => {
  const underdog = { ...LAST_ROLL, checkers: { top: { 6: 2 }, bottom: { 1: 1 } } };
  const answerOf = (fields) =>
    analyzeScores({ ...underdog, ...fields }, { matchLength: 2 }).money.answer;
  expect([answerOf({ beavers: true }), answerOf({ matchLength: 5 })]).toEqual(["beaver", "take"]);
});

test("the grid has 7 rows, or enough for the position's own score, and at most 25", () => {
  const rows = (matchLength) =>
    analyzeScores({ ...LAST_ROLL, matchLength }, { plies: 0 }).grid.length;
  expect([0, 3, 11, 31].map(rows)).toEqual([7, 7, 11, 25]);
  expect(errorOf(() => analyzeScores(LAST_ROLL, { matchLength: 26 })).field).toBe("matchLength");
});

test("a cube that the player on roll cannot turn is refused", () => {
  const theirs = { ...LAST_ROLL, cube: { value: 2, owner: "bottom" } };
  expect(errorOf(() => renderScores(theirs)).code).toBe("no-cube-decision");
});

test("the picture frames the position's own score, and says each verdict in letters", () => {
  const shapes = shapesOf(renderScores(atScore(3, 5, { dice: [6, 1] }), { matchLength: 4 }));
  const [frame, ...others] = shapes.filter(
    (shape) => shape.name === "rect" && shape["stroke-width"] === 4,
  );
  const within = (at, start, length) => at > start && at < start + length;
  const texts = shapes
    .slice(shapes.findIndex(({ text }) => text === "Bottom needs"))
    .filter(({ text }) => text);
  const inColumn = texts.filter(({ x }) => within(x, frame.x, frame.width));
  const inRow = texts.filter(({ y }) => within(y, frame.y, frame.height));
  const inCell = inRow.filter((text) => inColumn.includes(text)).map(({ text }) => text);
  expect([inRow[0].text, inColumn[0].text, inCell[0], inCell[2], others]).toEqual([
    "4",
    "2",
    "ND",
    "T",
    [],
  ]);
});

test("the Crawford game is not taken for the games after it", () => {
  const textOf = (crawford) =>
    formatScores(analyzeScores(atScore(4, 6, { crawford }), { matchLength: 3 }));
  expect(textOf(false)).toMatch(/^ 3 \*D /m);
  expect(textOf(true)).not.toContain("*");
  expect(textOf(true)).toContain("The position is from the Crawford game");
});

test("an analysis is drawn again without being made again", () => {
  const scores = analyzeScores(LAST_ROLL, { matchLength: 2 });
  const marked = { ...scores, money: { ...scores.money, actionMargin: 0.777 } };
  expect(renderScores(marked, { theme: "print" })).toContain(">0.777<");
});
