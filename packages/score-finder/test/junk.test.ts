import { sweepJunk, trusted } from "@games/internal/testing";
import { expect, test } from "vitest";
import * as library from "../src/index";

const { findScorecards, likelyScorecards } = library;

const face = () => ({
  name: "club",
  values: [10, 9, 8],
  xValue: 10,
  diametersMm: [40, 80, 120],
  xDiameterMm: 20,
  projectileMm: 5,
  heightRatio: 1.5,
});
const round = () => ({
  name: "club",
  indoor: true,
  passes: [
    { shots: 2, distanceM: 18, target: face(), scoring: "outer-ten", arrowMm: 6 },
    { shots: 1, distanceM: 18, target: face() },
  ],
});
const onFace = () => ({
  score: 28,
  xCount: 1,
  shots: 3,
  target: face(),
  scoring: "outer-ten",
  misses: { min: 0, max: 1 },
  bounds: [{ rings: ["X", "10"], min: 1, max: 3 }],
});
const onRound = () => ({ score: 28, round: round() });
const byPass = () => ({
  ...onRound(),
  subtotals: [19, null],
  tens: 1,
  golds: 1,
  nines: 2,
  hits: 3,
});
const line = () => ({
  line: 2,
  name: "Ash",
  heading: "",
  round: "wa18",
  score: 29,
  subtotals: [19, 10],
  hitsByPass: [2, 1],
  tens: 2,
});
const group = () => ({ bow: "recurve", gender: "female", age: "adult" });
const cards = findScorecards(onFace());
const passCards = findScorecards(byPass());
const likely = trusted(likelyScorecards(onFace()));
const checked = trusted(library.checkSheet([line()], { round: round() }));
const reviewed = trusted(library.reviewCard({ card: "X=1 9=2", target: face() }));
const dated = () => ({
  line: 2,
  name: "Ash",
  heading: "",
  date: "2026-10-04",
  round: "wa18",
  score: 500,
});
const season = trusted(library.keepSeason([{ name: "a", lines: [dated()] }]));
const results = trusted(library.parseResults("Name,Date,Score\nAsh,2026-10-04,500"));
const onProgress = () => {};

test("junk in any argument gives an InputError or a clean result", async () => {
  const faults = await sweepJunk(library, {
    findScorecards: () => [onFace(), { onProgress }],
    "findScorecards on a round": () => [onRound()],
    "findScorecards by pass": () => [byPass()],
    "Scorecards.rankOf by pass": () => [passCards, [1, 0, 1, 0, 0, 0, 0, 1, 0, 0]],
    "likelyScorecards by pass": () => [byPass()],
    checkResult: () => [byPass()],
    "checkResult past the maximum": () => [{ ...onFace(), score: 38, subtotals: [10, 9, 9] }],
    parseResults: () => [
      "Name,Score,H\nAsh,600,60",
      { columns: { H: "hits" }, dateOrder: "day-first", round: round() },
    ],
    "parseResults of rows": () => [
      [
        ["Name", "Score"],
        ["Ash", "600"],
      ],
    ],
    checkSheet: () => [trusted([line()]), { round: round(), onProgress }],
    listColumns: () => ["Name,Score,H\nAsh,600,60", { columns: { H: "hits" } }],
    queryOfLine: () => [trusted(checked[0]), { round: round() }],
    formatSheet: () => [checked],
    summarizeSheet: () => [checked],
    "Scorecards.at": () => [cards, 0],
    "Scorecards.rankOf": () => [cards, [1, 1, 0, 1, 0]],
    "Scorecards.slice": () => [cards, 0, 1],
    "Scorecards.sample": () => [cards, 2, { seed: 1 }],
    "Scorecards.visit": () => [cards, () => {}],
    "Scorecards.bytes": () => [cards, { format: "csv", reuseBuffer: true, onProgress }],
    likelyScorecards: () => [onFace(), { top: 2, onProgress }],
    "likelyScorecards on a round": () => [onRound()],
    renderLikely: () => [likely, { width: 600, layout: "tall", seed: 1 }],
    reviewCard: () => [{ card: "X=1 9=2", score: 28, xCount: 1, shots: 3, target: face() }],
    "reviewCard of counts": () => [{ card: [1, 0, 2, 0, 0], round: round() }],
    describeCard: () => [reviewed],
    renderCard: () => [reviewed, { width: 600, layout: "tall", seed: 1 }],
    describeQuery: () => [onFace(), { titles: true }],
    listCounts: () => [{ target: face(), scoring: "outer-ten" }],
    "listCounts on a round": () => [{ round: round() }],
    formatChance: () => [0.25],
    formatDistance: () => [18],
    handicapForScore: () => [25, round()],
    scoreForHandicap: () => [40, round()],
    expectedScoreForHandicap: () => [40, "york"],
    findRound: () => ["FITA 18", { bow: "compound" }],
    classScores: () => [{ round: "york", ...group() }],
    classify: () => [{ round: "york", ...group(), score: 800 }],
    "likelyScorecards on stages": () => [
      {
        score: 19,
        round: { passes: [{ shots: 2, target: "b29", stage: "slow", partOf: ["a"], spread: 2 }] },
      },
    ],
    keepSeason: () => [
      [{ name: "a", lines: trusted([dated()]) }],
      { round: "wa18", ...group(), rounding: "down" },
    ],
    toSeasonSheets: () => [results, "club.xlsx", [{ name: "October", line: 1 }]],
    describeSeason: () => [season],
    formatSeason: () => [season],
    renderSeason: () => [season, { title: "Club", paper: "letter" }],
    listFaces: () => [],
    listRounds: () => [],
    parseBounds: () => ["9<=2"],
    parseSubtotals: () => ["19, ?"],
    parseFace: () => [JSON.stringify(face())],
    parseRound: () => [JSON.stringify(round())],
    readText: () => ["text"],
  });
  expect(faults).toEqual([]);
});
