// @games/score-finder and `games score-finder`, as release 0.1.0 offered them.
import assert from "node:assert/strict";
import { readFileSync, writeFileSync } from "node:fs";
import {
  type Bound,
  type BytesOptions,
  describeQuery,
  expectedScoreForHandicap,
  type Face,
  type FindOptions,
  findScorecards,
  formatChance,
  handicapForScore,
  InputError,
  type Likely,
  type LikelyCard,
  type LikelyOptions,
  type Limits,
  likelyScorecards,
  listFaces,
  listRounds,
  type NamedFace,
  type NamedRound,
  type Pass,
  parseBounds,
  parseFace,
  parseRound,
  type Query,
  type RenderLikelyOptions,
  type RingEstimate,
  type Round,
  renderLikely,
  type Scorecard,
  type ScorecardList,
  type Scorecards,
  type Scoring,
  scoreForHandicap,
  type TextInput,
} from "@games/score-finder";
import { games } from "./games.js";

const onProgress = (done: number, total: number) => assert(done <= total);

// Counting and listing
const query: Query = { score: 1418, xCount: 48, shots: 150, target: "b29" };
const findOptions: FindOptions = { onProgress };
const cards: Scorecards = findScorecards(query, findOptions);
assert.equal(cards.count, 602n);
assert.deepEqual(cards.columns, ["X", "10", "9", "8", "7", "M"]);
const last: Scorecard | undefined = cards.at(601n);
assert.deepEqual(last, [48, 20, 82, 0, 0, 0]);
assert.equal(cards.rankOf(Uint16Array.of(48, 20, 82, 0, 0, 0)), 601n);
const tail: ScorecardList = cards.slice(600, 602n);
assert.deepEqual([...tail], [[48, 21, 80, 1, 0, 0], last]);
assert.equal(cards.sample(3, { seed: 1 }).length, 3);
let nines = 0;
tail.visit((row) => {
  nines += row[2] ?? 0;
});
assert.equal(nines, 162);
const textOf = (options: BytesOptions) =>
  Array.from(cards.slice(601).bytes(options), (block) => Buffer.from(block).toString()).join("");
assert.equal(textOf({ format: "csv", onProgress }), "X,10,9,8,7,M\n48,20,82,0,0,0\n");
assert.equal(textOf({ format: "jsonl", reuseBuffer: true }), "[48,20,82,0,0,0]\n");
assert.match(textOf({ format: "table" }), /48 +20 +82/);
assert.equal(findScorecards({ score: 28, xCount: 1, shots: 3 }).sequenceCount, 9n);

// Misses, bounds and scorings
const misses: Limits = { min: 2, max: 2 };
assert.equal(findScorecards({ ...query, misses }).count, 352n);
const typed: TextInput = new TextEncoder().encode("X+10=95, 9<=30");
const bounds: Bound[] = parseBounds(typed);
assert.deepEqual(bounds[1], { rings: ["9"], max: 30 });
assert.equal(findScorecards({ ...query, bounds }).count, 3n);
const scorings: Scoring[] = ["outer-ten", "inner-ten", "x-eleven", "five-zone"];
assert.deepEqual(
  scorings.map((scoring) => findScorecards({ score: 18, shots: 2, scoring }).count),
  [3n, 2n, 3n, 1n],
);
assert.match(describeQuery(query), /1418 with 48 Xs in 150 shots/);

// Faces and rounds
const face: Face = {
  name: "club",
  values: [12, 10, 8, 5],
  xValue: 14,
  diametersMm: [40, 80, 120, 160],
  xDiameterMm: 20,
  projectileMm: 6,
};
assert.deepEqual(parseFace(JSON.stringify(face)), face);
assert.equal(findScorecards({ score: 24, shots: 2, target: face }).count, 2n);
const passes: Pass[] = [
  { shots: 30, distanceM: 18, target: "wa-40", scoring: "inner-ten", arrowMm: 6 },
  { shots: 30, distanceM: 18, values: [5, 4], diametersMm: [80, 160] },
];
const round: Round = { name: "club", indoor: true, passes };
assert.deepEqual(parseRound(JSON.stringify(round)), round);
assert.equal(scoreForHandicap(-75, round), 450);
const wa40: NamedFace | undefined = listFaces().find(({ name }) => name === "wa-40");
assert.deepEqual([wa40?.title, wa40?.xValue, wa40?.scorings], ["WA 40 cm target", 10, scorings]);
const york: NamedRound | undefined = listRounds().find(({ name }) => name === "york");
assert.deepEqual(
  york?.passes.map(({ shots, target, scoring }) => `${shots} ${target} ${scoring}`),
  ["72 wa-122 five-zone", "48 wa-122 five-zone", "24 wa-122 five-zone"],
);
assert.deepEqual([...findScorecards({ score: 1294, round: "york" })], [[0, 143, 1, 0, 0, 0, 0]]);

// Handicaps
assert.equal(handicapForScore(648, "wa720-70"), 19);
assert.equal(scoreForHandicap(20, "wa720-70"), 644);
assert.equal(expectedScoreForHandicap(20, "wa720-70").toFixed(2), "643.43");

// The model's figures are estimates, so only their form is promised.
const likelyOptions: LikelyOptions = { top: 3, onProgress };
const likely: Likely = likelyScorecards(query, likelyOptions);
assert(likely.sigma !== null && likely.sigma > 0 && likely.notes.length > 0);
assert.deepEqual([likely.unit, likely.query, likely.top.length], ["ring widths", query, 3]);
const top: LikelyCard | undefined = likely.top[0];
assert(top && cards.rankOf(top.card) !== undefined && top.probability < 1);
const xs: RingEstimate | undefined = likely.rings[0];
assert.deepEqual([xs?.ring, xs?.expected, xs?.low, xs?.high], ["X", 48, 48, 48]);
assert.equal(formatChance(0.1137), "11.4%");
const look: RenderLikelyOptions = { width: 600, layout: "tall", seed: 2 };
assert.match(renderLikely(likely, look), /^<svg/);
assert.match(renderLikely(likely, { layout: "wide" }), /^<svg/);

assert.throws(
  () => findScorecards({ score: 31, shots: 3 }),
  (error) =>
    error instanceof InputError && error.code === "score-too-high" && error.field === "score",
);

// The command
const run = (line: string) => games(["score-finder", ...line.split(" ")]);
const json = (line: string) => JSON.parse(run(`${line} --json`));
const SMALL = "26 1 3 --target b29";
writeFileSync("face.json", JSON.stringify(face));
writeFileSync("round.json", JSON.stringify(round));

assert.equal(run(`${SMALL} --all`), "X,10,9,8,7,M\n1,0,1,0,1,0\n1,0,0,2,0,0\n");
assert.equal(run(`list ${SMALL} f --format jsonl --offset 1 --limit 1`), "[1,0,0,2,0,0]\n");
assert.equal(run(`${SMALL} --sample 2 --seed 1 --format table`).split("\n").length, 4);
assert.deepEqual(json(`${SMALL} --limit 1`), {
  columns: ["X", "10", "9", "8", "7", "M"],
  count: "2",
  cards: [[1, 0, 1, 0, 1, 0]],
});
assert.deepEqual(json(`${SMALL} --sequences`), { sequenceCount: "9" });
assert.deepEqual(json("1418 48 t --round ppc-1500 --count"), { count: "2019" });
assert.equal(run("1418 48 150 2 --exact-misses --rings 10,9,8,7,6,5,4 --count"), "22856\n");
assert.equal(run("28 any 3 --where X+10=2 --where X>=1 --count"), "2\n");
assert.equal(run("33 3 3 --target wa-40 --scoring x-eleven --count"), "1\n");
run("24 any 2 --target face.json --out cards.csv");
assert.equal(readFileSync("cards.csv", "utf8"), "X,12,10,8,5,M\n1,0,1,0,0,0\n0,2,0,0,0,0\n");

const printed = json("likely 650 10 t --round wa720-70 --top 2 -o a.svg --width 600 --seed 1");
for (const key of ["sigma", "unit", "rings", "top", "notes", "query"]) assert(key in printed);
assert.equal(printed.top.length, 2);
assert.match(readFileSync("a.svg", "utf8"), /<svg/);
assert.match(
  run("likely 28 1 3 0 --exact-misses --rings 10,9,8 --scoring outer-ten --where 9<=2"),
  /28 with 1 X/,
);
assert.match(run("likely 24 any 2 --target face.json"), /24 in 2 shots/);

const { handicap, score, expected } = json("handicap --round wa720-70 --score 644");
assert.deepEqual([handicap, score, expected.toFixed(2)], [20, 644, "643.43"]);
assert.equal(json("handicap --round round.json --handicap -75").score, 450);
const { faces, rounds } = json("targets");
assert.deepEqual([faces, rounds], [listFaces(), listRounds()]);
