import assert from "node:assert/strict";
import { writeFileSync } from "node:fs";
import {
  type AnalyzedPosition,
  type Card,
  type Decision,
  findErrors,
  findPlayer,
  formatDeck,
  formatMatch,
  makeCards,
  parseAnalysis,
  parseMatch,
  positionWarnings,
  ratePlayers,
  renderCard,
  renderErrorChart,
  renderPlays,
  renderPosition,
} from "@games/backgammon-render";
import type { BackgammonMatchElement } from "@games/backgammon-render/element";
import { markdownItBackgammon, remarkBackgammon } from "@games/backgammon-render/markdown";
import { games } from "../0.1.0/games.js";

const ID = "XGID=-b----E-C---eE---c-e----B-:0:0:1:31:0:0:0:0:10";
const PASTE = `${ID}\n1. 3-ply 8/5 6/5 eq:+0.200\n2. 3-ply 24/20 eq:-0.010 (-0.210)\n\nMake the point.`;
const SGF = `(;GM[6]PW[Ann]PB[Bob];W[31xuut]A[1]
  [hefe E ver 3 0.55 0.17 0.01 0.12 0.01 0.20 2C][xuut E ver 3 0.50 0.12 0.01 0.13 0.01 -0.01 2C])`;

const { position, analysis, comment }: AnalyzedPosition = parseAnalysis(PASTE);
assert.deepEqual(
  [analysis.plays[1]!.loss, analysis.cube, comment],
  [0.21, null, "Make the point."],
);
const look = { near: "mover", light: "mover", away: true, unturnedCube: 1, maxPlays: 2 } as const;
assert.match(
  renderPosition(position, { ...look, analysis, comment, play: "8/5 6/5", after: true }),
  /Make the point/,
);
assert.match(renderPlays(position, { analysis }), /^<svg/);
assert.equal(positionWarnings(ID.replace(":0:0:10", ":1:7:10"))[0]!.code, "not-crawford");

const match = parseMatch(SGF);
assert.equal(findPlayer(match, "ann"), "top");
assert.equal(ratePlayers(match).top.performanceRating, 105);
const errors: Decision[] = findErrors(match, { player: "Ann", minError: 0.1, order: "played" });
assert.deepEqual(
  errors.map(({ game, move, decision, loss }) => [game, move, decision, loss]),
  [[1, 1, "play", 0.21]],
);
assert.match(renderErrorChart(match, { names: { top: "A" }, theme: "print", width: 600 }), /^<svg/);
assert.equal(parseMatch(formatMatch(match)).games[0]!.actions[0]!.play, "24/20");

const cards: Card[] = makeCards([match], { player: "Ann", minError: 0.1 });
assert.equal(cards[0]!.answer, "Best: 8/5 6/5");
assert.match(renderCard(cards[0]!, { theme: "print" }).back, /^<svg/);
assert.match(formatDeck(cards, { deck: "Errors" }), /^#deck:Errors$/m);

const block = { type: "code", lang: "backgammon", meta: "show=board", value: ID };
const tree = { type: "root", children: [block] };
remarkBackgammon({ theme: "walnut" })(tree);
assert.match(JSON.stringify(tree), /figure/);
assert.equal(typeof markdownItBackgammon, "function");
export const placeOf = ({ game, move }: BackgammonMatchElement): (number | null)[] => [game, move];

writeFileSync("match.sgf", SGF);
const run = (words: string, input = "") => games(["backgammon", ...words.split(" ")], { input });
assert.equal(
  JSON.parse(run("match match.sgf --player Ann --min-error 0.1 --chart chart.svg --json")).errors
    .length,
  1,
);
run("match match.sgf --no-analysis -o match.mat");
run("cards match.sgf --player Ann --min-error 0.1 --title Errors -o deck.txt");
assert.match(run("draw - --side-by-side --max-plays 2 --away --unturned-cube 1", PASTE), /^<svg/);
assert.match(run("draw - --no-analysis --play 24/20 --after", PASTE), /^<svg/);
