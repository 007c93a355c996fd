// From a cube decision as a file prints it to the doubler's normalised equities.
import { rounded } from "../../analysis/rounded";
import type { Chances, CubeEquities } from "../../types";
import type { WrittenAnalysis, WrittenVerdict } from "./record";

/** What sets apart two equities that are printed alike. It is the last decimal kept, and no loss. */
export const HAIR = 0.000001;

function forTheOpponent(chances: Chances): Chances {
  return {
    win: rounded(1 - chances.win),
    winGammon: chances.loseGammon,
    winBackgammon: chances.loseBackgammon,
    loseGammon: chances.winGammon,
    loseBackgammon: chances.winBackgammon,
  };
}

/** Where the printed figures are equal, the program's verdict says which was the greater. */
function breakTies(cube: CubeEquities, printed: CubeEquities, verdict: WrittenVerdict) {
  const { doubles, passes, isTooGood } = verdict;
  const { doublePass } = cube;
  const isAnswerTied = printed.doubleTake === printed.doublePass;
  const doubleTake = isAnswerTied ? doublePass + (passes ? HAIR : 0) : cube.doubleTake;
  const isDoubleTied = printed.noDouble === (passes ? printed.doublePass : printed.doubleTake);
  const lead = doubles ? -HAIR : isTooGood ? HAIR : 0;
  const noDouble = isDoubleTied ? (passes ? doublePass : doubleTake) + lead : cube.noDouble;
  return { noDouble: rounded(noDouble), doubleTake: rounded(doubleTake), doublePass };
}

export function interpretCube(
  printed: CubeEquities,
  { chances, verdict, inMatchChances }: WrittenAnalysis,
  scale: (value: number) => number,
): { cube: CubeEquities; chances: Chances | undefined } {
  // Under an answer, GNU Backgammon negates the equities. To print match winning chances it then
  // converts them at the doubler's score, so those are nobody's chances. A pass that loses tells.
  const isNegated = scale(printed.doublePass) < 0;
  const equityOf = (value: number) => rounded(isNegated ? -scale(value) : scale(value));
  const cube = {
    noDouble: equityOf(printed.noDouble),
    doubleTake: equityOf(printed.doubleTake),
    // A pass gives up the cube's value, which is the unit of the scale.
    doublePass: inMatchChances?.cube ? 1 : equityOf(printed.doublePass),
  };
  return {
    cube: verdict ? breakTies(cube, printed, verdict) : cube,
    chances: chances && isNegated ? forTheOpponent(chances) : chances,
  };
}
