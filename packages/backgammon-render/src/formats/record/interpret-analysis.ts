// From an analysis as a file has it to one in our terms: plays as books write them, normalised
// equities, and the errors that the file leaves to be worked out.

import { InputError } from "@games/internal";
import { cubeLoss } from "../../analysis/cube";
import { equityScale } from "../../analysis/match-equity";
import { rounded } from "../../analysis/rounded";
import { writePlay, writeSteps } from "../../position/notation";
import { generatePlays } from "../../rules/generate-plays";
import { chooseReading, forceLegs, legalReadings } from "../../rules/resolve-play";
import { diceToPlay } from "../../rules/turn";
import type { Action, Analysis, AnalyzedPlay, CubeEquities, Position } from "../../types";
import { HAIR, interpretCube } from "./interpret-cube";
import type { Roll, WrittenAnalysis, WrittenPlay } from "./record";

/** What was done in the position. `roll` is a roll that was not played, and `none` is nothing. */
export type ActionTaken = Action["type"] | "roll" | "none";
type Scale = (value: number) => number;
type Mutable<Value> = { -readonly [Key in keyof Value]: Value[Key] };

/** Plays this close are equal, as in eXtreme Gammon, which stores a smaller loss as none. */
const NEGLIGIBLE = 0.0001;
/** How many plays the programs print unless they are told otherwise. */
const USUAL_LIST = 5;

function playText(position: Position, { legs }: WrittenPlay): string {
  const { dice } = position;
  // With a step for each die there is no route to look for, and a match has thousands of such plays.
  if (dice && legs.length === diceToPlay(dice).length) return writePlay(forceLegs(position, legs));
  const legal = dice && chooseReading(legalReadings(position, legs, dice));
  return legal ? writePlay(legal) : writeSteps(forceLegs(position, legs));
}

function interpretPlays(written: readonly WrittenPlay[], position: Position, scale: Scale) {
  return written.map((candidate): AnalyzedPlay => {
    const { chances, level, played } = candidate;
    const equity = scale(candidate.equity);
    const loss = rounded(Math.max(0, candidate.loss ?? scale(written[0]!.equity) - equity));
    const play: Mutable<AnalyzedPlay> = {
      play: playText(position, candidate),
      equity: rounded(equity),
      loss,
    };
    if (chances) play.chances = chances;
    if (level) play.level = level;
    if (played) play.played = true;
    return play;
  });
}

function choiceLoss(...choice: Parameters<typeof cubeLoss>): number {
  const loss = rounded(cubeLoss(...choice));
  return loss > HAIR ? loss : 0;
}

function errorOf(
  position: Position,
  taken: ActionTaken,
  plays: readonly AnalyzedPlay[],
  cube: CubeEquities | null,
) {
  if (taken === "move") return plays.find(({ played }) => played)?.loss;
  return cube && taken !== "roll" && taken !== "none"
    ? choiceLoss(position, cube, taken)
    : undefined;
}

/** A short list may leave worse plays out. It shows that all are equal only once the result is sure. */
function isForced(position: Position, plays: readonly AnalyzedPlay[]): boolean {
  const best = plays[0]?.equity;
  if (best === undefined || plays.some(({ equity }) => Math.abs(equity - best) >= NEGLIGIBLE))
    return false;
  if (plays.length >= USUAL_LIST || Number.isInteger(best) || !position.dice) return true;
  return plays.length >= generatePlays(position, position.dice).length;
}

/** A damaged file may hold a figure so large that it overflows when it is scaled or rounded. */
function hasOverflowed({ plays, cube, error, cubeError }: Analysis): boolean {
  const figures = [error ?? 0, cubeError ?? 0, ...Object.values(cube ?? {})];
  for (const { equity, loss } of plays) figures.push(equity, loss);
  return !figures.every(Number.isFinite);
}

/** Undefined if nothing of the analysis is left. */
export function interpretAnalysis(
  written: WrittenAnalysis,
  position: Position,
  taken: ActionTaken,
  warn: (code: string, message: string) => void,
): Analysis | undefined {
  function scaleFor(part: "plays" | "cube"): Scale | undefined {
    if (!written.inMatchChances?.[part]) return (equity) => equity;
    const scale = equityScale(position);
    if (scale) return scale;
    warn(
      "no-match-equity",
      "match winning chances can be converted only within 25 points of the end of a match",
    );
    return undefined;
  }
  const playScale = written.plays.length > 0 && scaleFor("plays");
  const plays = playScale ? interpretPlays(written.plays, position, playScale) : [];
  const cubeScale = written.cube && scaleFor("cube");
  const { cube = null, chances } =
    written.cube && cubeScale ? interpretCube(written.cube, written, cubeScale) : {};
  if (plays.length === 0 && !cube) return undefined;
  const error = written.error ?? errorOf(position, taken, plays, cube);
  const cubeError =
    cube && position.dice
      ? (written.cubeError ?? choiceLoss(position, cube, "no-double"))
      : undefined;
  const analysis: Mutable<Analysis> = {
    plays,
    cube,
    error: error === undefined ? null : rounded(error),
    cubeError: cubeError === undefined ? null : rounded(cubeError),
  };
  if (hasOverflowed(analysis))
    throw new InputError("bad-analysis", "the analysis has an equity that is too large to be one");
  if (chances) analysis.chances = chances;
  if (cube && written.level) analysis.level = written.level;
  if (written.forced ?? isForced(position, plays)) analysis.forced = true;
  return analysis;
}

/** Undefined for a match winning chance that cannot be converted. */
export function interpretLuck({ luck }: Roll, position: Position): number | undefined {
  if (!luck?.isChance) return luck?.value;
  const scale = equityScale(position);
  return scale && rounded(scale(luck.value) - scale(0));
}
