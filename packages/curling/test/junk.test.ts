import { sweepJunk, trusted } from "@games/internal/testing";
import { expect, test } from "vitest";
import * as curling from "../src/index";
import { DIGITAL_CURLING_SHOT, END_FILES, GAME, GAME_FILES } from "./files";
import { SHOT_TABLES, wastedLastStone } from "./logs";
import { LONE_DRAW, red, yellow } from "./positions";
import { quickReview } from "./reviews";

const stones = () => [red(0.1, 0.2), null, yellow(1, -1)];
const tuples = () => [
  [20, 10, "R"],
  [42, 37, "Y"],
];
const game = () => ({
  ...structuredClone(GAME),
  powerPlayEnds: [],
  result: "red",
  mayOmitBlank: false,
});
const table = () => ({ "-1": 1, 2: 3 });
const rules = () => ({ guardStones: 4, strictHogLine: true, sheetWidth: 4.5 });
const thrown = () => curling.simulate(stones(), LONE_DRAW, { paths: true });
const log = () => ({
  title: "Final",
  date: "2030-01-02",
  names: { red: "Ash", yellow: "Birch" },
  format: "team",
  scheduledEnds: 8,
  noTick: true,
  rules: rules(),
  skill: "elite",
  result: "red",
  ends: [
    {
      number: 1,
      hammer: "yellow",
      placed: [],
      points: [1, 0],
      shots: [
        {
          number: 1,
          team: "red",
          stones: [red(0, 0)],
          called: LONE_DRAW,
          task: "draw",
          turn: "cw",
          grade: 75,
        },
      ],
    },
  ],
});
const end = () => ({
  stonesLeft: 2,
  format: "team",
  skill: "elite",
  noTick: false,
  game: { lead: 1, endsLeft: 2, table: table() },
});
const REVIEW = trusted(quickReview(wastedLastStone()));
const review = () => REVIEW;
const scout = () => new curling.Scout({ team: "Ash" });
const scouting = () => {
  const own = scout();
  own.addLog(log());
  return trusted(own.report());
};
const picture = () => ({ width: 300, caption: "End" });
const ice = () => ({
  ...picture(),
  labels: true,
  circles: true,
  counting: true,
  precision: 0.1,
  paths: trusted(thrown().paths),
  call: trusted(curling.callShot(stones(), LONE_DRAW)),
  shooterNumber: 5,
});

const CALLS = {
  aim: () => [
    { x: 0, y: 0 },
    { team: "red", turn: "cw", weight: "peel" },
  ],
  "aim by speed": () => [{ x: 0, y: 0 }, { speed: 3 }],
  bestPlacements: () => [
    {
      team: "red",
      lead: 1,
      endsLeft: 1,
      guardPosition: 3,
      hasPowerPlay: { red: true, yellow: false },
    },
    { skill: "club" },
  ],
  bestShots: () => [
    stones(),
    {
      team: "red",
      ...end(),
      rules: rules(),
      releaseError: { speed: 0.01, angle: 0.002 },
      timeMs: 1,
      top: 2,
      seed: 1,
      onProgress() {},
    },
  ],
  answerUpdate: () => [
    trusted({
      next: "red",
      position: { stones: [], end: 1, thrown: 0, thinkingTime: { red: 9, yellow: 9 } },
    }),
    trusted({
      scheduledEnds: 1,
      rules: {},
      players: { red: [{ speedError: 0, angleError: 0, maxSpeed: 4 }] },
    }),
    { timeMs: 5, lagMs: 1, seed: 1 },
  ],
  callShot: () => [stones(), LONE_DRAW, { hand: "left", curl: 1.5 }],
  chooseGame: () => [
    trusted(curling.parseShotLog(SHOT_TABLES["a row for each stone"])),
    { game: 1, lineScores: GAME_FILES.pasted },
  ],
  countStones: () => [stones()],
  deliver: () => [LONE_DRAW, { skill: "club", seed: 1 }],
  describeMethod: () => [review()],
  describeTurningPoints: () => [review()],
  describeTotals: () => [review()],
  describeWorth: () => [trusted(REVIEW.turningPoints[0].better)],
  drawShotChallenge: () => [[0.5, { x: 0, y: 1 }]],
  fitOutcomeTable: () => [[game()]],
  forecastEnd: () => [stones(), { hammer: "red", ...end() }],
  formatClientMessage: () => [{ cmd: "move", shot: LONE_DRAW }],
  "formatClientMessage to greet": () => [{ cmd: "dc_ok", name: "Ash" }],
  formatMatchShot: () => [LONE_DRAW],
  formatShotLog: () => [[log()], { firstGame: 2 }],
  houseGeometry: () => [stones(), { front: -3, width: 300 }],
  inHouse: () => [1, 2, true],
  lastStoneDraw: () => [{ red: [0.5], yellow: [{ x: 0, y: 1 }] }],
  measureEnd: () => [stones(), { precision: 0.1, maxOverlap: 0 }],
  nextThrowIn: () => [
    trusted({ stones: [], hammer: "red", thrown: 3, lineScore: game() }),
    { team: "red", format: "team" },
  ],
  parseEnds: () => [END_FILES.csv, { unit: "in", yAxis: "backboard", columns: { x: "x" } }],
  parseLineScores: () => [
    GAME_FILES.pasted,
    { format: "team", scheduledEnds: 8, firstHammer: "red" },
  ],
  parseMatch: () => ['{"applied_rule":1}'],
  parseMatchState: () => [
    '{"stone_coordinate":{"data":{"team0":[],"team1":[]}},"score":{"team0":[0,0],"team1":[0,0]}}',
  ],
  parseResultsBook: () => [[], { format: "team", scheduledEnds: 8 }],
  parseServerMessage: () => ['{"cmd":"game_over"}'],
  parseShot: () => [DIGITAL_CURLING_SHOT, { team: "red" }],
  parseShotLog: () => [
    SHOT_TABLES["a row for each stone"],
    { format: "team", scheduledEnds: 8, unit: "m" },
  ],
  parseStones: () => [END_FILES.csv, { unit: "in", yAxis: "backboard", columns: { x: "x" } }],
  playGame: () => [
    { red: { strategy: "simple", skill: "club" }, yellow: { strategy: "simple" } },
    {
      format: "doubles",
      scheduledEnds: 1,
      firstHammer: "red",
      timeMs: 1,
      seed: 1,
      onProgress() {},
    },
  ],
  possibleEnds: () => [stones(), { team: "red", format: "team" }],
  readText: () => ["text"],
  renderHouse: () => [stones(), { ...ice(), front: -3 }],
  renderOutcomes: () => [table(), picture()],
  renderScoreboard: () => [game(), { ...picture(), table: table(), board: "club" }],
  renderSheet: () => [stones(), ice()],
  renderReview: () => [review(), picture()],
  renderReviewedEnd: () => [review(), 1, picture()],
  replayGame: () => [
    { format: "team", scheduledEnds: 1, firstHammer: "red" },
    [{ called: LONE_DRAW, thrown: LONE_DRAW }],
  ],
  reviewGame: () => [log(), { skill: "club", seed: 1, hand: "left", curl: 1, onProgress() {} }],
  Scout: () => [{ team: "Ash", acrossEvents: true, skill: "club" }],
  "Scout.addScore": () => [
    scout(),
    { ...game(), title: "Final", event: "Cup", gender: "men" },
    "a",
  ],
  "Scout.addLog": () => [scout(), { ...log(), event: "Cup" }, "a"],
  "Scout.optionsFor": () => [scout(), log()],
  "Scout.checkTeam": () => [scout(), ["Ash"]],
  "Scout.reject": () => [scout(), "a", "it is empty"],
  scoutGame: () => [log(), { skill: "club", team: "Ash" }],
  kindOfFile: () => ["shot,x,y,team", { columns: { x: "x" } }],
  describeScouting: () => [scouting()],
  formatScouting: () => [scouting()],
  renderScouting: () => [scouting()],
  renderScoutingPages: () => [scouting(), { paper: "letter" }],
  score: () => [tuples(), true],
  scoreGame: () => [game()],
  simulate: () => [stones(), LONE_DRAW, { paths: true, contacts: true, rules: rules() }],
  startEnd: () => [{ hammer: "red", stones: stones(), thrown: 4, noTick: false, rules: rules() }],
  "startEnd in doubles": () => [
    { hammer: "red", format: "doubles", guardPosition: 1, powerPlay: "left" },
  ],
  stonesAt: () => [trusted(thrown()), 5],
  throwStone: () => [
    trusted(curling.startEnd({ hammer: "yellow", rules: rules() })),
    LONE_DRAW,
    { paths: true },
  ],
  toDigitalCurlingShot: () => [LONE_DRAW],
  toDigitalCurlingState: () => [
    stones(),
    { end: 8, thrown: 4, hammer: "red", lineScore: game(), thinkingTime: { red: 1, yellow: 2 } },
  ],
  toLineScore: () => [log()],
  turnOf: () => ["in", "left"],
  validPositions: () => [tuples(), true],
  winCurve: () => [game(), { table: table() }],
  winProbability: () => [{ format: "team", lead: 1, endsLeft: 2, hasHammer: true, table: table() }],
};

test("junk in any argument is refused, or gives a clean result", async () => {
  expect(await sweepJunk(curling, CALLS)).toEqual([]);
});

test("the lists that are handed out are frozen", () => {
  for (const list of [
    curling.teams,
    curling.formats,
    curling.weights,
    curling.skills,
    curling.units,
  ])
    expect(() => list.reverse()).toThrow(TypeError);
  expect(() => Object.assign(curling.outcomeTables.team, { 1: 0 })).toThrow(TypeError);
});
