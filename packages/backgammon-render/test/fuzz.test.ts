import { Random } from "@games/internal";
import { testSeed } from "@games/internal/testing";
import { expect, test } from "vitest";
import {
  applyPlay,
  describeAction,
  InputError,
  parseMatch,
  parsePosition,
  parsePositions,
  renderPosition,
  summarizeMatch,
  toGnubgId,
  toXgid,
} from "../src/index";
import { MAT, matWith, SGF } from "./matches";
import { OPENING } from "./positions";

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

function usePosition(position, play) {
  expect(renderPosition(position, { play })).not.toMatch(/NaN|undefined|Infinity/);
  expect(toXgid(toXgid(position))).toBe(toXgid(position));
  expect(toGnubgId(toGnubgId(position))).toBe(toGnubgId(position));
}

function useMatch(match) {
  summarizeMatch(match);
  for (const action of match.games.flatMap(({ actions }) => actions)) {
    describeAction(action);
    if (action.status !== "legal") usePosition(action.position, action.play);
  }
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
])("a mutated %s gives a result that can be used, or an InputError", (_, sample, read, use) => {
  const random = new Random(testSeed(5));
  const outcomes = new Set();
  for (let round = 0; round < 500; round++) {
    let result;
    try {
      result = read(mutate(sample, random));
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
    }
    if (result) use(result);
    outcomes.add(result ? "read" : "refused");
  }
  expect(outcomes).toContain("read");
});
