import assert from "node:assert/strict";
import {
  aim,
  answerUpdate,
  bestShots,
  callShot,
  deliver,
  describeTurningPoints,
  type EndForecast,
  forecastEnd,
  formatClientMessage,
  formatShotLog,
  formats,
  type GameReview,
  type LoggedGame,
  parseServerMessage,
  parseShotLog,
  playGame,
  readText,
  renderHouse,
  renderReview,
  renderReviewedEnd,
  renderScoreboard,
  reviewGame,
  type ServerGame,
  type ShotCall,
  type Skill,
  type Stones,
  scoreGame,
  simulate,
  startEnd,
  teams,
  turnOf,
  weights,
} from "@games/curling";
import { games } from "../0.1.0/games.js";

assert(teams.includes("red") && formats.includes("doubles") && weights.includes("peel"));
assert.equal(readText(new Uint8Array([0xe9])), "é");

const stones: Stones = [{ x: 0, y: 0, team: "yellow" }];
const skill: Skill = "elite";
const game = { lead: 0, endsLeft: 2 };
const forecast: EndForecast = forecastEnd(stones, {
  hammer: "red",
  stonesLeft: 3,
  format: "team",
  noTick: true,
  skill,
  game,
});
assert(Math.abs(forecast.outcomes.reduce((sum, { chance }) => sum + chance, 0) - 1) < 1e-6);

const rules = { guardStones: 4, strictHogLine: true, sheetWidth: 4.75 } as const;
assert.deepEqual(startEnd({ hammer: "red", rules }).rules, rules);
const [best] = bestShots(stones, { team: "red", skill, timeMs: 20, rules, noTick: false });
const thrown = deliver(best!.shot, { skill: "club", seed: 1 });
assert.equal(simulate(stones, thrown, { rules }).stones.length, 2);

const call: ShotCall = callShot([], aim({ x: 0, y: 0 }, { turn: turnOf("in", "left") }), {
  hand: "left",
  curl: 1.2,
});
assert.deepEqual(
  [call.handle, call.weight, call.target, call.blockedBy],
  ["in", "tee-line", null, null],
);
assert.match(renderHouse(stones, { call, labels: true, shooterNumber: 9 }), /^<svg/);

const line = {
  format: "team",
  scheduledEnds: 1,
  ends: [[0, 0]],
  result: "yellow",
  mayOmitBlank: false,
} as const;
assert.equal(scoreGame(line).winner, "yellow");
assert.match(renderScoreboard(line, { board: "club" }), /^<svg/);

const players = { red: { strategy: "simple", skill }, yellow: { strategy: "simple" } } as const;
const options = {
  format: "doubles",
  scheduledEnds: 1,
  firstHammer: "red",
  timeMs: 5,
  seed: 1,
  onProgress() {},
} as const;
const played: LoggedGame = playGame(players, options);
const log = formatShotLog([played]);
const [logged] = parseShotLog(log, { format: "doubles", scheduledEnds: 1, unit: "m" }).games;
assert.equal(logged!.ends[0]!.shots.length, 10);
const review: GameReview = reviewGame(logged!, {
  skill,
  hand: "right",
  curl: 2,
  seed: 1,
  lineScore: undefined,
  onProgress() {},
});
assert.equal(describeTurningPoints(review).length, review.turningPoints.length);
assert.equal(review.totals.red.shots + review.totals.yellow.shots, review.shots.length);
for (const svg of [renderReview(review, { width: 600 }), renderReviewedEnd(review, 1)])
  assert.match(svg, /^<svg/);

assert.equal(parseServerMessage('{"cmd":"dc","version":{"major":1,"minor":0}}').cmd, "dc");
const player = { speedError: 0.0076, angleError: 0.0018, maxSpeed: 4 };
const four = [player, player, player, player];
const server: ServerGame = {
  scheduledEnds: 2,
  rules,
  players: { red: four, yellow: four },
  simulator: "fcv1",
};
const position = {
  stones,
  end: 1,
  thrown: 1,
  hammer: "red",
  lineScore: null,
  thinkingTime: null,
} as const;
const update = { cmd: "update", next: "red", position, lastShot: null, reason: null } as const;
const { shot } = answerUpdate(update, server, { timeMs: 20, lagMs: 1, seed: 1 });
assert.equal(JSON.parse(formatClientMessage({ cmd: "move", shot })).cmd, "move");

const json = (words: string, input = "") =>
  JSON.parse(games(["curling", ...words.split(" "), "--json"], { input }));
const flags =
  "--game 1 --skill club --format doubles --ends 1 --unit m --hand left --curl 1.5 --seed 1 --end 0";
assert.equal(json(`review ${flags} -o review.svg`, log).shots.length, review.shots.length);
assert(json("play --players simple,simple:club --games 2 --ends 1 --time-ms 5 --seed 1 --jobs 1"));
const ice = "--team red --tick allowed --hog-line strict --guard-stones 4 --sheet-width 4.75";
assert(json(`best ${ice} --skill machine --time-ms 20`, "0,0,Y"));
assert.match(games(["help", "curling"]), /connect/);
