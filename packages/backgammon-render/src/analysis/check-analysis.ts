import {
  checkArray,
  checkBoolean,
  checkInteger,
  checkNumber,
  checkObject,
  checkOneOf,
  checkOptions,
  checkString,
} from "@games/internal";
import { PLAYERS } from "../rules/board";
import type { Analysis, AnalysisInput, AnalyzedPlay, Chances, JudgedResignation } from "../types";

const FIELDS = [
  "plays",
  "cube",
  "error",
  "cubeError",
  "chances",
  "level",
  "forced",
  "resignation",
] as const;
const EQUITIES = ["noDouble", "doubleTake", "doublePass"] as const;
const CHANCES = ["win", "winGammon", "winBackgammon", "loseGammon", "loseBackgammon"] as const;
const LOSS = { min: 0 };

function checkDetails(
  { chances, level }: { chances?: Chances | undefined; level?: string | undefined },
  field: string,
): void {
  if (level !== undefined) checkString(level, `${field}.level`);
  if (chances === undefined) return;
  checkObject(chances, `${field}.chances`);
  for (const key of CHANCES) checkNumber(chances[key], `${field}.chances.${key}`);
}

function checkPlay(play: AnalyzedPlay, field: string): void {
  checkString(checkObject(play, field).play, `${field}.play`);
  checkNumber(play.equity, `${field}.equity`);
  checkNumber(play.loss, `${field}.loss`, LOSS);
  checkBoolean(play.played ?? false, `${field}.played`);
  checkDetails(play, field);
}

function checkResignation(resignation: JudgedResignation, field: string): void {
  checkOneOf(checkObject(resignation, field).player, `${field}.player`, PLAYERS);
  checkInteger(resignation.level, `${field}.level`, { min: 1, max: 3 });
  checkNumber(resignation.playOn, `${field}.playOn`);
  checkNumber(resignation.resign, `${field}.resign`);
}

/** A checked copy of an analysis, with what was left out filled in. */
export function checkAnalysis(given: AnalysisInput, field: string): Analysis {
  const {
    plays = [],
    cube = null,
    error = null,
    cubeError = null,
  } = checkOptions(given, field, FIELDS);
  for (const [index, play] of checkArray(plays, `${field}.plays`).entries()) {
    checkPlay(play, `${field}.plays[${index}]`);
  }
  if (cube !== null) {
    checkObject(cube, `${field}.cube`);
    for (const key of EQUITIES) checkNumber(cube[key], `${field}.cube.${key}`);
  }
  if (error !== null) checkNumber(error, `${field}.error`, LOSS);
  if (cubeError !== null) checkNumber(cubeError, `${field}.cubeError`, LOSS);
  checkBoolean(given.forced ?? false, `${field}.forced`);
  checkDetails(given, field);
  if (given.resignation !== undefined) checkResignation(given.resignation, `${field}.resignation`);
  return { ...given, plays, cube, error, cubeError };
}
