import { Random } from "@games/internal";
import { testSeed } from "@games/internal/testing";
import { expect, test } from "vitest";
import {
  applyPlay,
  describeAction,
  formatDeck,
  formatMatch,
  InputError,
  makeCards,
  parseAnalysis,
  parseMatch,
  parsePosition,
  parsePositions,
  ratePlayers,
  renderPosition,
  summarizeMatch,
  toGnubgId,
  toXgid,
} from "../src/index";
import { BGBLITZ_CUBE, GNUBG_TEXT, gnubgSgf, XG_CUBE, XG_PLAY } from "./analyzed";
import { MAT, matWith, SGF } from "./matches";
import { OPENING } from "./positions";
import { xgFile } from "./write-xg";
import { RTF, sampleRecords } from "./xg-sample";

const PIECES = [
  ..."0123456789:;-/*()[] \n\t?AZaz+\\%é山",
  "99999",
  "Bar",
  "Off",
  "Doubles",
  "Beavers",
  "Wins 3",
  "AW[y]",
];

function mutate(text, random) {
  let mutant = text;
  for (let edits = 1 + random.below(4); edits > 0; edits--) {
    const at = random.below(mutant.length);
    const from = random.below(text.length);
    const insert = [PIECES[random.below(PIECES.length)], "", text.slice(from, from + 40)][
      random.below(3)
    ];
    mutant = mutant.slice(0, at) + insert + mutant.slice(at + random.below(3));
  }
  return mutant;
}

function usePosition(position, play, analysis) {
  expect(renderPosition(position, { play, analysis })).not.toMatch(/NaN|undefined|Infinity/);
  expect(toXgid(toXgid(position))).toBe(toXgid(position));
  expect(toGnubgId(toGnubgId(position))).toBe(toGnubgId(position));
}

function useMatch(match) {
  summarizeMatch(match);
  formatMatch(match);
  parseMatch(formatMatch(match, { format: "sgf" }));
  for (const action of match.games.flatMap(({ actions }) => actions)) {
    describeAction(action);
    if (action.status !== "legal") usePosition(action.position, action.play);
  }
}

function useAnalyzedMatch(match) {
  useMatch(match);
  expect(
    JSON.stringify([ratePlayers(match), match], (_, value) =>
      Number.isNaN(value) ? "NaN" : value,
    ),
  ).not.toContain("NaN");
  expect(formatDeck(makeCards([match]).slice(0, 1))).not.toMatch(/NaN|undefined|Infinity/);
}

const usePaste = ({ position, analysis }) => usePosition(position, undefined, analysis);

/** Reads what `make` gives, which must either be refused cleanly or be fit for use. */
function fuzz(rounds, make, read, use) {
  const random = new Random(testSeed(5));
  let used = 0;
  for (let round = 0; round < rounds; round++) {
    let result;
    try {
      result = read(make(random));
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      continue;
    }
    use(result);
    used++;
  }
  expect(used).toBeGreaterThan(0);
}

const useList = (entries) =>
  entries.forEach(({ position }) => void (position && usePosition(position)));
const BEAVER = matWith(
  [
    ["31: 8/5 6/5", "Doubles => 2"],
    ["Beavers => 4", "21: 13/10"],
  ],
  { length: 0 },
);

test.each([
  ["XGID", OPENING, parsePosition, usePosition],
  ["GNU ID", "4HPwATDgc/ABMA:cIkFAAAAAAAE", parsePosition, usePosition],
  [
    "list",
    `${OPENING}\nPosition ID: 4HPwATDgc/ABMA\nMatch ID: cIkFAAAAAAAE`,
    parsePositions,
    useList,
  ],
  ["play", "24/23*/20(1), ", (play) => applyPlay(OPENING, play), usePosition],
  [".mat match", MAT, parseMatch, useMatch],
  [".mat money session", BEAVER, parseMatch, useMatch],
  ["SGF match", SGF, parseMatch, useMatch],
  ["OGID", "11ccccchhhjjjjj:66666888dddddoo:N0N:31:W:R:0:0:7C:1", parsePosition, usePosition],
  ["table", `id,caption,play\n${OPENING},"A, b",8/5 6/5\n${OPENING},,`, parsePositions, useList],
  ["paste of plays", XG_PLAY, parseAnalysis, usePaste],
  ["paste of a cube", XG_CUBE, parseAnalysis, usePaste],
  ["paste from BGBlitz", BGBLITZ_CUBE, parseAnalysis, usePaste],
  ["text export", GNUBG_TEXT, parseMatch, useAnalyzedMatch],
  ["analysed SGF", gnubgSgf({ length: 5 }), parseMatch, useAnalyzedMatch],
])("a mutated %s gives a result that can be used, or an InputError", (_, sample, read, use) => {
  fuzz(200, (random) => mutate(sample, random), read, use);
});

// The checksum is made after the damage, or it alone would refuse every file.
test.each([
  [".xg", [0, 1, 2, 3, 4, 5, 6, 7], parseMatch, useAnalyzedMatch],
  [".xgp", [0, 1, 4, 5], parseAnalysis, usePaste],
])("a mutated %s file gives a result that can be used, or an InputError", (_, kept, read, use) => {
  const sample = sampleRecords();
  const make = (random) => {
    const records = kept.map((index) => Buffer.from(sample[index]));
    for (let edits = 1 + random.below(4); edits > 0; edits--) {
      const record = records[random.below(records.length)];
      // Most fields lie near the start, or next to a byte that is set.
      const from = random.below(record.length);
      const near = record.findIndex((byte, at) => byte && at >= from);
      const at = random.below(2) ? random.below(300) : Math.max(near, 0) + random.below(4);
      record[at] = [0, 1, 2, 255, 127, random.below(256)][random.below(6)];
    }
    return xgFile(records, { comments: [mutate(RTF, random)], isPacked: false });
  };
  fuzz(120, make, read, use);
});
