import { expect, test } from "vitest";
import { chooseGame, parseShotLog } from "../index";

// The first game cannot be read, and the last has two stones as good as equally near.
const LOG = parseShotLog(
  [
    "game,end,shot,x_m,y_m,team",
    "Opener,1,1,0,0,blue",
    "Semi,1,1,0,0,R",
    "Final,1,16,1,0,R",
    "Final,1,16,-1.01,0,Y",
  ].join("\n"),
);
const codesOf = ({ warnings }) => warnings.map(({ code }) => code);

test("by default it is the first game that was read, with word of the one that was not", () => {
  const chosen = chooseGame(LOG);
  expect(chosen).toMatchObject({ number: 2, game: { title: "Semi" }, isScoreDoubtful: false });
  expect(codesOf(chosen)).toEqual(["bad-team", "short-end", "ends-assumed"]);
});

test.each([3, "3", "FINAL"])("%j picks the third, whose score is in doubt", (game) => {
  expect(chooseGame(LOG, { game })).toMatchObject({ number: 3, isScoreDoubtful: true });
});

test("the official score of the same title settles the doubts about points", () => {
  const lineScores = "game,end,red,yellow\nSemi,1,2,0\nFinal,1,0,1";
  const chosen = chooseGame(LOG, { game: 3, lineScores });
  expect(chosen).toMatchObject({ lineScore: { ends: [[0, 1]] }, isScoreDoubtful: false });
  expect(codesOf(chosen)).toEqual(["hammer-assumed", "missing-shot"]);
});

test.each([
  [{ game: 4 }, { code: "out-of-range", field: "game" }],
  [{ game: 1 }, { code: "bad-team", line: 2 }],
  [
    { lineScores: "game,end,red,yellow\nA,1,2,0\nB,1,0,1" },
    { code: "no-game", field: "lineScores" },
  ],
  [{ lineScores: "end,red,yellow\n1,2,1" }, { code: "impossible-score", field: "lineScores" }],
])("refuses %j", (options, error) => {
  expect(() => chooseGame(LOG, options)).toThrow(expect.objectContaining(error));
});
