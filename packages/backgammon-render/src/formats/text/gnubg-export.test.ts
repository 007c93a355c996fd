import { expect, test } from "vitest";
import { GNUBG_TEXT, gnubgSgf, gnubgText } from "../../../test/analyzed";
import { errorOf } from "../../../test/positions";
import { describeAction, findErrors, makeCards, parseMatch, ratePlayers } from "../../index";

const [HEADING, MOVE, DOUBLE, DROP] = GNUBG_TEXT.split(/(?=Move number)/);
const heading = (after, score) => HEADING.replace(/0 games.*/, `${after} games) is: ${score}`);
const SECOND_GAME = heading(1, "Ann 0, Bo 1") + MOVE + DOUBLE + DROP;
const codesOf = ({ warnings }) => warnings.map(({ code }) => code);

// Bo, who needs 5 points against Ann's 4, has a 50% chance after a win and 35.205% after a loss.
const percentOf = (equity) => `${(42.6025 + 7.3975 * equity).toFixed(2)}%`;
const inChances = (text) =>
  text
    .replace(/(No double|Double, \w+) +(\S+).*/g, (row, label, equity) =>
      /\d/.test(equity) ? `${label} ${percentOf(Number(equity))}` : row,
    )
    .replace("Rolled 31 (+0.160)", "Rolled 31 (+1.184%)");

test("match winning chances at an unequal score give the equities, under an answer too", () => {
  const text = inChances(gnubgText({ matchLength: 5, score: { top: 1, bottom: 0 } }));
  const [move, double, drop] = parseMatch(text).games[0].actions;
  const near = (equity) => expect.closeTo(equity, 2);
  const cube = { noDouble: near(0.1), doubleTake: near(-0.2), doublePass: 1 };
  expect(double.analysis).toMatchObject({ cube, error: near(0.3) });
  expect(drop.analysis).toMatchObject({ cube, error: near(1.2), chances: { winGammon: 0.13 } });
  expect(move.luck).toEqual(near(0.16));
});

test("luck is read from text and SGF, and summed for each player", () => {
  const sgf = (luck) => gnubgSgf().replace("C[Too", `LU[${luck}]C[Too`);
  const luckOf = (file) => Object.values(ratePlayers(parseMatch(file))).map(({ luck }) => luck);
  expect([GNUBG_TEXT + SECOND_GAME, sgf("-0.25"), sgf("-inf")].map(luckOf)).toEqual([
    [0.32, null],
    [-0.25, null],
    [null, null],
  ]);
});

const WITHOUT_PLAYS = MOVE.replace(/Rolled.*/s, "");
const withoutCube = (section) => section.replace(/Cube analysis.*%\)\n/s, "");

test.each([
  ["a play", WITHOUT_PLAYS + DOUBLE + DROP, { top: 1, bottom: 0 }, [null, 150]],
  [
    "the best play",
    MOVE.replace(/ +1\. .*\n.*\n/, "") + DOUBLE + DROP,
    { top: 1, bottom: 0 },
    [null, 150],
  ],
  ["a double", MOVE + withoutCube(DOUBLE) + DROP, { top: 0, bottom: 1 }, [312.5, null]],
])("an export that leaves out %s gives its player no rating", (_, actions, unjudged, ratings) => {
  const match = parseMatch(HEADING + actions);
  const { top, bottom } = ratePlayers(match);
  expect([match.unjudged, codesOf(match)]).toEqual([unjudged, ["partial-analysis"]]);
  expect([top.performanceRating, bottom.performanceRating]).toEqual(ratings);
  expect([top.cube.performanceRating === null, top.luck === null]).toEqual(
    Array(2).fill(unjudged.top > 0),
  );
  expect(findErrors(match)[0].loss).toBe(1.2);
});

test("a roll lacks its cube decision only where the cube could be turned", () => {
  const reply = ";B[21lnst]A[0][lnst E ver 3 0.5 0.1 0 0.1 0 0 2C])";
  const unjudged = (score) => parseMatch(gnubgSgf(score).replace(/;B\[double.*/s, reply)).unjudged;
  expect([{}, { length: 5, bs: 4 }].map(unjudged)).toEqual([{ top: 0, bottom: 1 }, undefined]);
});

test("a whole analysis is not partial, nor is none, and the notes of a played game are no fault", () => {
  const bare = HEADING + WITHOUT_PLAYS + withoutCube(DOUBLE) + withoutCube(DROP);
  const played =
    "(;GM[6]MI[length:1][ws:0][bs:0];W[31hefe]A[0][hefe E ver 3 0.5 0 0 0 0 0.1 0C];B[21lnst])";
  const found = [GNUBG_TEXT, bare, played].map((file) => parseMatch(file));
  expect(found.map(({ unjudged }) => unjudged)).toEqual([
    undefined,
    undefined,
    { top: 0, bottom: 1 },
  ]);
  expect(found.flatMap(codesOf)).toEqual([]);
});

test("a list of one play does not make the roll forced", () => {
  const one = MOVE.replace(/ +1\. .*\n.*\n/, "").replace(/2\. (.*) \(-0.050\)/, "1. $1");
  expect(ratePlayers(parseMatch(HEADING + one)).top).toMatchObject({ decisions: 1, loss: 0 });
});

test.each([
  ["other players", SECOND_GAME.replace("Ann 0", "Cy 0"), '"Cy v Bo" after "Ann v Bo"'],
  ["another length", SECOND_GAME.replace("Bo 1", "Bo 1 (match to 5 points)"), 'length "5"'],
  ["another date", SECOND_GAME.replace("03/04/25", "03/05/25"), 'date "03/05/25"'],
  ["the same game again", GNUBG_TEXT, "another game 1"],
])("joined exports with %s are two matches", (_, second, sign) => {
  expect(errorOf(() => parseMatch(GNUBG_TEXT + second))).toMatchObject({
    code: "several-matches",
    line: GNUBG_TEXT.split("\n").length,
    message: expect.stringContaining(sign),
  });
});

test("joined SGF files are two matches", () => {
  expect(errorOf(() => parseMatch(gnubgSgf() + gnubgSgf())).code).toBe("several-matches");
});

test("a game that was given the last one's number is of the same match", () => {
  const { games } = parseMatch(gnubgSgf() + gnubgSgf({ bs: 1 }));
  expect(games.map(({ number }) => number)).toEqual([1, 2]);
});

test("a game that is saved alone keeps its number", () => {
  const matches = [SECOND_GAME, gnubgSgf().replace("game:0", "game:1")].map((file) =>
    parseMatch(file),
  );
  expect(matches.map(({ games }) => games[0].number)).toEqual([2, 2]);
  expect(makeCards([matches[0]])[0].comment).toContain("game 2, move 2");
});

test.each([
  ["04/08/2024", undefined],
  ["14/08/2024", "2024-08-14"],
  ["08/08/2024", "2024-08-08"],
])("the date %s is %s", (written, date) => {
  const match = parseMatch(GNUBG_TEXT.replace("03/04/25", written));
  expect([match.date, match.tags.Date]).toEqual([date, date ? undefined : written]);
});

/** As the program writes an answer to a double or a beaver, with an ID that seats nobody rightly. */
const answer = (deed) =>
  DROP.replace(/\* Ann rejects.*/s, `* ${deed}\n\nCannot analyse beaver nor raccoons!\n`);

test("a redouble of a raccoon is charged to nobody, and costs no rating", () => {
  const answers = ["Ann doubles", "Bo doubles", "Ann doubles", "Bo accepts"].map(answer).join("");
  const match = parseMatch(HEADING + MOVE + DOUBLE + answers);
  expect(findErrors(match, { player: "Ann" }).map(({ move }) => move)).toEqual([1]);
  expect([match.games[0].actions.length, match.unjudged]).toEqual([5, undefined]);
});

test.each([
  ["Eq.: +0.2", true],
  ["Eq.:  +0", true],
  ["MWC:  52.4%", true],
  ["MWC:   52%", true],
  ["MWC: 0.524", true],
  ["Eq.: +0.16", false],
  ["MWC:  52.42%", false],
  ["MWC: 0.5242", false],
])("an export that prints %s has too few decimals: %s", (figure, isCoarse) => {
  const [head, move] = gnubgText({ matchLength: 5, score: { top: 0, bottom: 0 } }).split(
    /(?=Move number)/,
  );
  const match = parseMatch(head + move.replace(/Eq\.: +\S+/g, figure));
  expect([codesOf(match), "analysis" in match.games[0].actions[0]]).toEqual(
    isCoarse ? [["coarse-analysis"], false] : [[], true],
  );
});

test("a beaver and a raccoon are read, and judged by the double's equities", () => {
  const answers = ["Ann doubles", "Bo doubles", "Ann accepts"].map(answer).join("");
  const match = parseMatch(HEADING + MOVE + DOUBLE + answers);
  const { actions, finalPosition } = match.games[0];
  expect(actions.slice(1).map((action) => [describeAction(action), action.analysis.error])).toEqual(
    [
      ["Bottom doubles to 2", 0.5],
      ["Top beavers to 4", 0],
      ["Bottom raccoons to 8", 0.4],
    ],
  );
  expect(finalPosition).toMatchObject({ beavers: true, cube: { value: 8, owner: "top" } });
  expect(match.warnings).toEqual([]);
});
