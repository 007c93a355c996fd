import assert from "node:assert/strict";
import { existsSync, writeFileSync } from "node:fs";
import type * as curling from "@games/curling";
import {
  aim,
  bestShots,
  drawShotChallenge,
  fitOutcomeTable,
  houseGeometry,
  InputError,
  inHouse,
  lastStoneDraw,
  measureEnd,
  outcomeTables,
  parseEnds,
  parseLineScores,
  parseShot,
  parseStones,
  readText,
  renderHouse,
  renderOutcomes,
  renderScoreboard,
  renderSheet,
  score,
  scoreGame,
  simulate,
  startEnd,
  stonesAt,
  throwStone,
  toDigitalCurlingShot,
  toDigitalCurlingState,
  validPositions,
  winCurve,
  winProbability,
} from "@games/curling";
import { games } from "./games.js";

const isChance = (value: number | null | undefined) =>
  typeof value === "number" && value >= 0 && value <= 1;
const near = (value: number | undefined, expected: number) =>
  assert.ok(Math.abs((value ?? Number.NaN) - expected) < 0.01, `${value} is not near ${expected}`);
const hasKeys = (value: object, keys: string) => {
  for (const key of keys.split(" ")) assert.ok(key in value, `${key} is missing`);
};

// Scoring and measuring
const tuples: curling.StoneTuple[] = [
  [20, 10, "R"],
  [25, 22, "R"],
  [42, 37, "Y"],
];
assert.deepEqual(score(tuples), [2, 0]);
assert.deepEqual(score([[0.5, 0, "Y"]], false), [0, 1]);
assert.deepEqual([inHouse(78, 0), inHouse(1.9, 0, false)], [false, true]);
assert.deepEqual(
  [
    validPositions(tuples),
    validPositions(
      [
        [0, 0, "R"],
        [0.1, 0, "Y"],
      ],
      false,
    ),
  ],
  [true, false],
);
assert.throws(
  () =>
    score([
      [0, 0, "R"],
      [1, 0, "Y"],
    ]),
  { name: "AssertionError", message: "invalid stone positions" },
);

const team: curling.Team = "red";
const button: curling.Point = { x: 0, y: 0 };
const shotStone: curling.Stone = { x: 0.1, y: 0, team: "yellow" };
const stones: curling.Stones = [shotStone, null, { x: -1, y: 0.5, team }];
const measureOptions: curling.MeasureOptions = { precision: 0.05, maxOverlap: 0 };
const measured: curling.Measurement = measureEnd(stones, measureOptions);
const nearest: curling.MeasuredStone | undefined = measured.ranked[0];
assert.deepEqual(nearest, { ...shotStone, index: 0, distance: 0.1, inHouse: true, counts: true });
assert.deepEqual(
  [measured.red, measured.yellow, measured.counting, measured.deciding],
  [0, 1, [0], [0, 2]],
);
assert.deepEqual(
  [measured.needsMeasure, measured.summary, measured.warnings],
  [false, "Yellow scores 1.", []],
);
near(measured.margin ?? 0, 1.018);

// Games
const format: curling.Format = "doubles";
const ends: curling.EndScore[] = [
  [2, 0],
  [0, 1],
  [0, 1],
  ["X", "X"],
];
const names: curling.ByTeam<string> = { red: "Ash", yellow: "Birch" };
const game: curling.LineScore = {
  format,
  scheduledEnds: 4,
  firstHammer: "red",
  names,
  ends,
  powerPlayEnds: [1],
  forfeitedBy: "red",
};
const result: curling.GameResult = scoreGame(game);
const efficiencies: curling.Efficiencies | undefined = result.efficiencies?.red;
const withHammer: curling.Ratio | undefined = efficiencies?.hammer;
assert.deepEqual(withHammer, { count: 1, of: 2, rate: 0.5 });
hasKeys(efficiencies ?? {}, "force steal stealDefense");
assert.deepEqual(
  [result.names, result.totals, result.winner],
  [names, { red: 2, yellow: 2 }, "yellow"],
);
assert.deepEqual([result.hammer, result.nextHammer], [["red", "yellow", "red", "red"], null]);
assert.deepEqual(
  [result.blanks, result.steals?.yellow, result.forces?.red, result.warnings],
  [0, 1, 1, []],
);
assert.match(result.summary, /forfeit/);

const draws: curling.Draw[] = [0.5, { x: 0, y: 0.25 }, null];
const lsd: curling.LastStoneDraw = lastStoneDraw({ red: draws, yellow: [1, 1, 1] });
assert.deepEqual(
  [lsd.distances.red, lsd.totals.yellow, lsd.winner],
  [[0.5, 0.25, 1.996], 3, "red"],
);
assert.equal(drawShotChallenge(draws), 0.375);

const table: curling.OutcomeTable = fitOutcomeTable([game]);
assert.deepEqual(table, { "-1": 1, 1: 1, 2: 1 });
const tableOption: curling.TableOption = { table };
const situation: curling.GameSituation = { format: "team", lead: 0, endsLeft: 1, hasHammer: true };
near(winProbability({ ...situation, ...tableOption }), 2 / 3);
assert.ok(isChance(winProbability({ ...situation, table: outcomeTables.team })));
assert.ok(isChance(winProbability(situation)) && outcomeTables.doubles[1]);
assert.ok(winCurve(game).every(isChance));
assert.equal(winCurve(game, tableOption).at(-1), 0);

// Throws
const turn: curling.Turn = "cw";
const weight: curling.Weight = "normal";
const aimOptions: curling.AimOptions = { team, turn, weight };
const hit: curling.Shot = aim(shotStone, aimOptions);
assert.deepEqual(
  [hit.team, hit.speed, hit.turn, aim(button, { speed: 3.2 }).speed],
  ["red", 3, "cw", 3.2],
);
near(simulate([], aim(button)).stones[0]?.y, 0);
const details: curling.SimulateOptions = { paths: true, contacts: true };
const simulation: curling.Simulation = simulate(stones, hit, details);
const path: curling.Path | undefined = simulation.paths?.[0];
const release: curling.PathPoint | undefined = path?.points[0];
const contact: curling.Contact | undefined = simulation.contacts?.[0];
assert.deepEqual([path?.index, path?.team, release?.time, contact?.between], [3, "red", 0, [3, 0]]);
hasKeys(contact ?? {}, "x y time speed");
assert.equal(simulation.stones[0], null);
assert.equal(stonesAt(simulation, 1000), simulation.stones);

const start: curling.StartEndOptions = {
  hammer: "red",
  noTick: false,
  thrown: 1,
  stones: [{ x: 0, y: -3, team: "yellow" }],
};
const state: curling.EndState = startEnd(start);
assert.deepEqual(state, { ...start, format: "team", stonesLeft: 15, next: "red" });
const peel: curling.ThrowResult = throwStone(
  state,
  aim({ x: 0, y: -3 }, { weight: "peel" }),
  details,
);
const violation: curling.Violation | null = peel.violation;
assert.deepEqual([violation, peel.alternative, peel.state.thrown], ["free-guard-zone", null, 2]);
assert.equal(
  startEnd({ hammer: "red", format, guardPosition: 1, powerPlay: "left" }).stones[0]?.x,
  -1.219,
);
const storedState: curling.EndState = {
  format: "team",
  hammer: "yellow",
  stones: [],
  thrown: 0,
  stonesLeft: 16,
  next: "red",
  noTick: true,
};
assert.equal(throwStone(storedState, aim(button)).state.next, "yellow");

// Advice
const around: curling.GameState = { lead: -1, endsLeft: 1, table };
const releaseError: curling.ReleaseError = { speed: 0.01, angle: 0.002 };
let progress = 0;
const search: curling.BestShotsOptions = {
  team,
  stonesLeft: 1,
  format: "team",
  noTick: false,
  game: around,
  releaseError,
  top: 2,
  seed: 1,
  onProgress: (done, total) => {
    progress = done / total;
  },
};
const advice: curling.ShotAdvice[] = bestShots(stones, search);
const name: curling.ShotName | undefined = advice[0]?.name;
const outcome: curling.Outcome | undefined = advice[0]?.outcomes[0];
assert.ok(name && advice.length <= 2 && progress > 0 && isChance(advice[0]?.winProbability));
assert.ok(Number.isInteger(outcome?.points) && isChance(outcome?.chance));
const ADVICE_KEYS = "name description target shot stones expectedPoints outcomes winProbability";
hasKeys(advice[0] ?? {}, ADVICE_KEYS);

// Pictures
const picture: curling.PictureOptions = { width: 400, caption: "Third end" };
const ice: curling.IceOptions = {
  ...picture,
  labels: true,
  circles: true,
  counting: false,
  paths: simulation.paths,
  precision: 0.02,
};
const house: curling.HouseOptions = { ...ice, front: -6.9 };
const board: curling.ScoreboardOptions = { ...picture, table };
for (const svg of [
  renderHouse(simulation.stones, house),
  renderSheet(simulation.stones, ice),
  renderScoreboard(game, board),
  renderOutcomes(table, picture),
])
  assert.match(svg, /^<svg [^>]*width="400".*Third end/s);
const geometry: curling.HouseGeometry = houseGeometry(stones, house);
assert.deepEqual([geometry.width, geometry.pinX], [400, 200]);
assert.ok(geometry.height > geometry.pinY && geometry.pixelsPerMeter > 0);

// Files
const unit: curling.Unit = "cm";
const endOptions: curling.ParseEndsOptions = { unit };
const bytes: curling.TextInput = new TextEncoder().encode("50,-25,R\r\n");
assert.equal(readText(bytes), "50,-25,R\n");
const one: curling.ParsedStones = parseStones(bytes, endOptions);
assert.deepEqual([one.stones, one.unit, one.warnings], [[{ x: 0.5, y: -0.25, team }], "cm", []]);
const ENDS_FILE = "event,game,end,x_m,y_m,team\nCup,1,1,0,0,R\nCup,1,2,0,1,Y\n";
const many: curling.ParsedEnds = parseEnds(`${ENDS_FILE}Cup,1,3,0,0,blue`);
const badEnd: curling.RecordedEnd | undefined = many.ends[2];
const problem: curling.Warning | undefined = badEnd?.error;
assert.deepEqual([badEnd?.event, badEnd?.game, badEnd?.end, badEnd?.line], ["Cup", "1", "3", 4]);
assert.deepEqual([problem?.code, problem?.line, problem?.field], ["bad-team", 4, "team"]);
assert.throws(
  () => parseStones("0,0,blue"),
  (error) =>
    error instanceof InputError && error.line === 1 && error.message.endsWith(error.reason),
);
assert.equal(new InputError("mine", "no good", { field: "x", move: 2 }).move, 2);

const PASTED = "Final\nAsh 0 2 0 0 1 0 3 X 6\nBirch 0 0 1 1 0 1 0 X 3\n";
const scoreOptions: curling.ParseLineScoresOptions = {
  format: "team",
  scheduledEnds: 8,
  firstHammer: "red",
};
const parsed: curling.ParsedLineScores = parseLineScores(PASTED, scoreOptions);
const recorded: curling.RecordedGame | undefined = parsed.games[0];
assert.deepEqual(
  [recorded?.title, recorded?.line, recorded?.error, recorded?.names, parsed.warnings],
  ["Final", 2, undefined, names, []],
);

const theirOptions: curling.DigitalCurlingOptions = { end: 2, thrown: 3, hammer: "red" };
const theirs: curling.DigitalCurlingState = toDigitalCurlingState(stones, theirOptions);
const slot: curling.DigitalCurlingStone | undefined = theirs.stones.team1[0];
assert.deepEqual(
  [slot, theirs.end, theirs.shot, theirs.hammer],
  [{ position: { x: 0.1, y: 38.405 }, angle: 0 }, 1, 3, "team0"],
);
const bare: curling.DigitalCurlingState = {
  stones: theirs.stones,
  end: 1,
  shot: 3,
  hammer: "team0",
};
const read = parseStones(JSON.stringify(bare));
assert.deepEqual([read.stones.length, read.hammer, read.thrown], [16, "red", 3]);
const move: curling.DigitalCurlingShot = toDigitalCurlingShot(hit);
assert.deepEqual([move.type, move.rotation], ["shot", "cw"]);
near(parseShot(JSON.stringify(move), { team: "yellow" }).speed, 3);

// The command
const run = (line: string, input = "") => games(["curling", ...line.split(" ")], { input });
const json = (line: string, input = "") => JSON.parse(run(`${line} --json`, input));
const END = "[(4, 0, 'Y'), (-40, 20, 'R')]";
const DRAW = "--width 300 --sheet --no-labels";

writeFileSync("end.txt", END);
hasKeys(
  json(`score end.txt --unit in --precision 0.02 --max-overlap 0.05 -o end.svg ${DRAW}`),
  "red yellow ranked counting margin deciding needsMeasure summary warnings",
);
assert.match(run("score - --strict", END), /^Yellow scores 1\./);
assert.match(
  run("score", ENDS_FILE),
  /^event,game,end,red,yellow,margin_m,needs_measure,error\nCup,1,1,1,0,/,
);
hasKeys(json("score", ENDS_FILE)[1], "event game end line red yellow");

const GAME_FLAGS = "--format team --ends 8 --first-hammer red --width 300";
writeFileSync("table.json", run(`fit ${GAME_FLAGS} --out fit.svg --json`, PASTED));
hasKeys(
  json(`game ${GAME_FLAGS} --game 2 --table table.json -o game.svg`, PASTED + PASTED),
  "title line format scheduledEnds firstHammer ends names totals hammer nextHammer winner blanks steals forces efficiencies summary warnings winCurve",
);
assert.match(
  run("game", PASTED + PASTED),
  /^game,title,red_name,yellow_name,red,yellow,winner,error\n1,Final,Ash,Birch,6,3,red,\n/,
);

const flags = run(`aim 0.1 0 --team red --turn cw --weight normal -o aim.svg ${DRAW}`).trim();
assert.match(flags, /^--team red --speed \S+ --angle \S+ --turn cw$/);
assert.deepEqual(Object.keys(json("aim 0 0 --speed 3")), ["team", "speed", "angle", "turn"]);
writeFileSync("shot.json", run("aim 0 0 --digital-curling"));
hasKeys(
  json(`simulate ${flags} --unit in --thrown 7 --format team --paths -o shot.svg ${DRAW}`, END),
  "stones hammer thrown shot red yellow violation contacts paths",
);
assert.equal(
  JSON.parse(run("simulate --shot shot.json --digital-curling", JSON.stringify(bare))).shot,
  4,
);

const SEARCH =
  "--team red --stones-left 1 --format team --speed-error 0.01 --angle-error 0.002 --top 1 --seed 1";
hasKeys(
  json(
    `best end.txt --unit in ${SEARCH} --lead -1 --ends-left 1 --table table.json -o best.svg ${DRAW}`,
  )[0],
  ADVICE_KEYS,
);
for (const file of ["end", "fit", "game", "aim", "shot", "best"])
  assert.ok(existsSync(`${file}.svg`));
