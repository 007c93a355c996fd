import { sweepJunk, trusted } from "@games/internal/testing";
import { expect, test } from "vitest";
import * as engine from "../src/engine";
import * as library from "../src/index";
import { gnubgSgf, XG_CUBE, XG_PLAY } from "./analyzed";
import { MAT } from "./matches";
import { OPENING } from "./positions";
import { reportOf } from "./season";

const { parseAnalysis, parseMatch, parsePosition } = library;

const position = () => ({ ...parsePosition(OPENING), resignation: { player: "top", level: 1 } });
const match = () => trusted(parseMatch(gnubgSgf()));
const action = () => trusted(match().games[0].actions[0]);
const card = () => trusted(library.makeCards([parseAnalysis(XG_PLAY)])[0]);
const listed = () => {
  const season = new library.Season("Ann");
  season.list("a.sgf", match());
  season.choose();
  return trusted(season);
};
const report = () => trusted(reportOf({ "a.sgf": match() }));
const analysis = (paste) => parseAnalysis(paste).analysis;
const draw = (look) => library.renderPosition(OPENING, look);
const view = () => ({
  names: { top: "Ann", bottom: "Bo" },
  near: "mover",
  home: "left",
  numbers: "top",
  light: "top",
  hide: ["pips"],
  play: "8/5 6/5",
  after: false,
  away: true,
  unturnedCube: 1,
  caption: "A caption",
  analysis: analysis(XG_PLAY),
  maxPlays: 2,
  comment: "A comment",
});
const look = () => ({
  ...view(),
  theme: { frame: "navy" },
  width: 400,
  marks: [
    { type: "label", point: 5, text: "A", player: "top", color: "red" },
    { type: "arrow", from: 8, to: 5 },
  ],
});

test("junk in any argument gives an InputError or a clean result", async () => {
  const faults = await sweepJunk(library, {
    applyPlay: () => [position(), "8/5 6/5"],
    clickAreas: () => [OPENING, { near: "top", caption: "A", analysis: { plays: [] } }],
    continuePlay: () => [OPENING, [{ from: 8, to: 5 }]],
    findPlay: () => [OPENING, trusted(analysis(XG_PLAY).plays), "8/5 6/5"],
    gradeLoss: () => [0.05],
    winProbabilities: () => [match()],
    describeAction: () => [action(), { names: { top: "Ann" } }],
    describeAnalysis: () => [OPENING, analysis(XG_PLAY), { names: { top: "Ann" } }],
    describeReport: () => [report()],
    findMatchFormat: () => [MAT],
    listChoices: () => [card()],
    renderBooklet: () => [
      [{ draw, section: "Openings", isTall: true, isWide: true }],
      { title: "A", theme: "print", paper: "letter", perPage: 2, banner: draw, onProgress() {} },
    ],
    findErrors: () => [match(), { player: "Ann", minError: 0.01, order: "played" }],
    formatDeck: () => [trusted([card()]), { deck: "Mine", theme: "print" }],
    formatMatch: () => [match(), { format: "sgf" }],
    "makeCards of a match": () => [[match()], { player: "Ann", minError: 0.01 }],
    "makeCards of a position": () => [
      [{ ...parseAnalysis(XG_PLAY), caption: "Why?", play: "24/20", answer: "So" }],
    ],
    renderCard: () => [card(), { near: "top" }],
    renderErrorChart: () => [match(), { names: { top: "Al" }, theme: "dark", width: 300 }],
    findPlayer: () => [match(), "ann"],
    legalPlays: () => [position()],
    parseAnalysis: () => [XG_PLAY],
    parseMatch: () => [MAT],
    parsePosition: () => [OPENING],
    parsePositions: () => [OPENING],
    pipCounts: () => [position()],
    positionWarnings: () => [position()],
    ratePlayers: () => [match()],
    readText: () => ["text"],
    renderBoard: () => [{ cell: 10 }],
    renderMove: () => [OPENING, { analysis: analysis(XG_PLAY), play: "24/23 13/10", width: 700 }],
    makeFigure: () => [OPENING, { analysis: analysis(XG_PLAY), play: "24/23 13/10" }],
    renderPlays: () => [
      OPENING,
      { analysis: analysis(XG_PLAY), maxPlays: 1, width: 400, caption: "A", comment: "B" },
    ],
    renderPosition: () => [position(), look()],
    "renderPosition of a cube": () => [OPENING, { analysis: analysis(XG_CUBE) }],
    renderReport: () => [
      report(),
      { title: "A", theme: "print", paper: "letter", onProgress() {} },
    ],
    reviewMatch: () => [match(), "Ann"],
    Season: () => [["Ann", "Ann Ash"]],
    "Season.add": () => [listed(), 0, trusted(library.reviewMatch(match(), "Ann"))],
    "Season.list": () => [listed(), "b.sgf", match()],
    "Season.reject": () => [listed(), "c.sgf", "it is empty"],
    renderText: () => [position(), view()],
    setCheckers: () => [position(), "top", 24, 1],
    summarizeMatch: () => [match()],
    toGnubgId: () => [position()],
    toXgid: () => [position()],
  });
  expect(faults).toEqual([]);
}, 60_000);

test("junk given to the engine does the same", async () => {
  const scores = () => ({ matchLength: 2, plies: 0 });
  const cube = () => ({ ...parsePosition(OPENING), dice: null, matchLength: 5 });
  const faults = await sweepJunk(
    { ...engine, InputError: library.InputError },
    {
      analyzeMatch: () => [match(), { plies: 0, onProgress() {} }],
      analyzePosition: () => [position(), { plies: 0, play: "8/5 6/5" }],
      analyzeScores: () => [cube(), scores()],
      formatScores: () => [
        trusted(engine.analyzeScores(cube(), scores())),
        { names: { top: "Ann" } },
      ],
      renderScores: () => [cube(), { ...scores(), theme: "dark", width: 400, caption: "A" }],
    },
  );
  expect(faults).toEqual([]);
}, 60_000);

/** Writes over everything that can be written to. */
function spoil(value) {
  if (typeof value !== "object" || value === null) return;
  for (const key of Object.keys(value)) {
    spoil(value[key]);
    Reflect.set(value, key, 99);
  }
}

test("writing to what is handed out changes no later answer", () => {
  const ask = () => [
    library.parts,
    library.themes,
    parsePosition(OPENING),
    parseMatch(MAT),
    parseMatch(`; [Variation "Nackgammon"]\n${MAT}`),
    parseAnalysis(OPENING),
    library.legalPlays(OPENING),
    library.clickAreas(OPENING),
    engine.analyzePosition({ ...parsePosition(OPENING), dice: null, cubeLimit: 1 }),
    library.renderPosition(OPENING, { hide: library.parts.slice(0, 2) }),
  ];
  const before = structuredClone(ask());
  spoil(ask());
  expect(ask()).toEqual(before);
});
