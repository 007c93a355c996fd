import assert from "node:assert/strict";
import {
  type CheckedLine,
  checkResult,
  checkSheet,
  findScorecards,
  formatSheet,
  likelyScorecards,
  parseResults,
  type Query,
  type ResultCheck,
  readText,
} from "@games/score-finder";
import { games } from "../0.1.0/games.js";

assert.equal(readText(new Uint8Array([0xe9])), "é");

const query: Query = {
  score: 717,
  xCount: 0,
  tens: 69,
  nines: 3,
  hits: 72,
  subtotals: [359, null],
  round: "wa720-70",
};
assert.equal(findScorecards(query).count, 1n);
assert.equal(findScorecards({ score: 1296, golds: 144, round: "york" }).count, 1n);
assert.equal(
  findScorecards({ score: 21.7, shots: 2, target: "issf-air-rifle", scoring: "decimal" }).count,
  1n,
);

const { model, rings, warnings } = likelyScorecards(
  { score: 650, round: "wa720-70" },
  { model: "normal" },
);
assert.deepEqual([model, rings[0]!.chances.length, Array.isArray(warnings)], ["normal", 73, true]);

const check: ResultCheck = checkResult({ score: 571, tens: 24, round: "wa18" });
assert.deepEqual([check.verdict, check.reasons.length > 0], ["impossible", true]);

const SHEET = "Name,Score,10,9\nAsh,571,24,21\nBirch,567,33,22\n";
const checked: CheckedLine[] = checkSheet(parseResults(SHEET).lines, {
  round: "wa18",
  onProgress() {},
});
assert.deepEqual(
  checked.map(({ name, likely }) => [name, typeof likely?.text]),
  [
    ["Ash", "undefined"],
    ["Birch", "string"],
  ],
);

const run = (words: string, input = "") => games(["score-finder", ...words.split(" ")], { input });
assert.equal(run("sheet --round wa18 --format csv", SHEET), formatSheet(checked));
assert.equal(JSON.parse(run("sheet --round wa18 --json", SHEET)).lines[0].verdict, "impossible");
assert.equal(
  run("717 0 --round wa720-70 --tens 69 --nines 3 --hits 72 --subtotals 359,? --count"),
  "1\n",
);
assert.equal(
  JSON.parse(run("likely 1296 any --round york --golds 144 --model normal --json")).top.length,
  1,
);
assert.equal(JSON.parse(run("handicap --round york --table --json")).length, 151);
