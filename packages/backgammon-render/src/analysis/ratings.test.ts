import { expect, test } from "vitest";
import { gnubgSgf } from "../../test/analyzed";
import { MAT } from "../../test/matches";
import { errorOf } from "../../test/positions";
import { xgFile } from "../../test/write-xg";
import { sampleRecords } from "../../test/xg-sample";
import {
  describeAction,
  describeAnalysis,
  findErrors,
  findPlayer,
  parseMatch,
  ratePlayers,
} from "../index";

const match = parseMatch(xgFile(sampleRecords()));
const listed = (options) =>
  findErrors(match, options).map(
    ({ game, move, player, decision, loss }) => `${game}.${move} ${player} ${decision} ${loss}`,
  );

/** Top's decisions in a match of one roll. */
function decisionsWith(found, changes = {}) {
  const analysis = { plays: [], cube: null, error: null, cubeError: null, ...found };
  const [game] = match.games;
  const action = { ...game.actions[0], analysis, ...changes };
  return ratePlayers({ ...match, games: [{ ...game, actions: [action] }] }).top.decisions;
}

test("a rating is 500 times the loss for each decision", () => {
  expect(ratePlayers(JSON.parse(JSON.stringify(match)))).toMatchObject({
    top: { performanceRating: 70, decisions: 2, errors: 2, blunders: 1, loss: 0.28 },
    bottom: { performanceRating: 166.666667, decisions: 3, errors: 2, blunders: 2, loss: 1 },
  });
});

test("a match without analysis has no rating and no errors", () => {
  expect(ratePlayers(parseMatch(MAT)).top).toMatchObject({ performanceRating: null, decisions: 0 });
  expect(findErrors(parseMatch(MAT))).toEqual([]);
});

test("a forced or illegal play is no decision", () => {
  expect([
    decisionsWith({ error: 0 }),
    decisionsWith({ error: 0, forced: true }),
    decisionsWith({ error: 0 }, { status: "illegal" }),
  ]).toEqual([1, 0, 0]);
});

test.each([
  ["close", 0.4, 0.21, 0, 1],
  ["far from a double", 0.4, 0.19, 0, 0],
  ["far too good", 1.25, 2, 0, 0],
  ["hopeless", -0.95, -1, 0, 0],
  ["one where the cube changes nothing", 0.5, 0.4995, 0, 0],
  ["a missed double, however small", 0.5, 0.5005, 0.0005, 1],
])("a roll that is %s", (_, noDouble, doubleTake, cubeError, decisions) => {
  expect(decisionsWith({ cube: { noDouble, doubleTake, doublePass: 1 }, cubeError })).toBe(
    decisions,
  );
});

test("errors are listed worst first or in order, by player and by size", () => {
  expect(listed()).toEqual([
    "1.4 bottom cube 0.9",
    "1.3 top cube 0.25",
    "1.2 bottom cube 0.1",
    "1.1 top play 0.03",
  ]);
  expect(listed({ player: "asa", order: "played", minError: 0 })).toEqual([
    "1.1 top play 0.03",
    "1.3 top cube 0.25",
  ]);
  expect(listed({ player: "bottom", minError: 0.9 })).toEqual(["1.4 bottom cube 0.9"]);
  expect(findErrors(match).at(-1)).toMatchObject(match.games[0].actions[0]);
});

test("an error is put into words, a missed double as one, and says what was right", () => {
  expect(findErrors(match).map((error) => [describeAction(error), error.best])).toEqual([
    ["Bottom drops", "take"],
    ["Top doubles to 2", "no double"],
    ["Bottom does not double", "double"],
    [expect.stringMatching(/^Top rolls 6-3: /), "24/18 13/10"],
  ]);
});

test("nobody misses a double with the cube at its limit", () => {
  const missed = { cube: { noDouble: 0.5, doubleTake: 0.8, doublePass: 1 }, cubeError: 0.3 };
  const { position } = match.games[0].actions[0];
  const withLimit = (cubeLimit) => {
    const limited = { ...position, cubeLimit };
    return [decisionsWith(missed, { position: limited }), describeAnalysis(limited, missed).length];
  };
  expect([withLimit(1), withLimit(2)]).toEqual([
    [0, 0],
    [1, 1],
  ]);
});

test.each([
  ["Kévin UNGER", "top"],
  ["kevin", "top"],
  ["unger", "bottom"],
  ["top", "top"],
  ["Bottom", "bottom"],
])("%s sits at the %s", (name, seat) => {
  expect(findPlayer({ players: { top: "Kévin UNGER", bottom: "Unger" } }, name)).toBe(seat);
});

test.each(["Lee", "An", ""])("%j is refused, with the names", (name) => {
  const { code, message } = errorOf(() =>
    findPlayer({ players: { top: "Ann Lee", bottom: "Bo Lee" } }, name),
  );
  expect([code, message]).toEqual(["unknown-player", expect.stringContaining('"Ann Lee"')]);
});

test("checker play and the cube are also rated apart", () => {
  expect(ratePlayers(match).bottom).toMatchObject({
    play: { performanceRating: 0, decisions: 1, loss: 0 },
    cube: { performanceRating: 250, decisions: 2, loss: 1 },
  });
});

const BEAVER = ";W[double];B[take]";
test.each([
  ["a take where a beaver is right", -0.2, ";W[take]", "", [0.2, "beaver"]],
  ["a pass where a beaver is right", -0.2, ";W[drop]", "", [1.4, "beaver"]],
  ["a pass where the limit forbids a beaver", -0.2, ";W[drop]", ":CubeLimit=2", [1.2, "take"]],
  ["a beaver where a take is right", 0.3, BEAVER, "", [0.3, "take"]],
  ["a beaver where a pass is right", 1.2, BEAVER, "", [1.4, "pass"]],
  ["a raccoon of a right beaver", -0.2, ";W[double];B[double];W[take]", "", [0.4, "take"]],
])("%s", (_, take, answers, limit, expected) => {
  const sgf = gnubgSgf({ take })
    .replace("RE[B+1]", `RU[Beavers${limit}]`)
    .replace(/;W\[drop.*/, `${answers})`);
  const { loss, best } = findErrors(parseMatch(sgf), { order: "played" }).at(-1);
  expect([loss, best]).toEqual(expected);
});

test("a pass of a beaver is no decision, and costs no rating", () => {
  const passed = parseMatch(gnubgSgf().replace(/;W\[drop\](.*)\)/, ";W[double]$1;B[drop]$1)"));
  expect(ratePlayers(passed).bottom).toMatchObject({ performanceRating: 250, decisions: 1 });
});
