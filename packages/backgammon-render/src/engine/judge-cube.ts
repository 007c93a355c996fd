// The parts of an analysis that come before the roll: the cube, and an offer to resign.
import { cubeLoss, doubleEquity, hasLiveCube } from "../analysis/cube";
import { rounded } from "../analysis/rounded";
import { opponentOf } from "../rules/board";
import type { Analysis, JudgedResignation, Position } from "../types";
import type { Evaluator, RollEvaluation } from "./evaluator";
import { judgePlays, levelOf } from "./judge-plays";
import { stakesFor } from "./stakes";

export const NOTHING: Analysis = { plays: [], cube: null, error: null, cubeError: null };

export function cubeAnalysis(position: Position, evaluation: RollEvaluation): Analysis {
  const { cube, chances, plies } = evaluation;
  const cubeError = position.dice && rounded(cubeLoss(position, cube, "no-double"));
  return { ...NOTHING, cube, cubeError, chances, level: levelOf(plies) };
}

/** The equity of the player on roll, with the best play or the right cube action. */
function equityOf(evaluator: Evaluator, position: Position, plies: number): number {
  const { dice, offer } = position;
  if (dice) {
    const question = { dice, play: undefined, plies, leastDeep: 1 };
    return judgePlays(evaluator, position, question).plays[0]!.equity;
  }
  const { cube } = evaluator.beforeRoll(plies);
  if (offer) return doubleEquity(position, cube);
  return hasLiveCube(position)
    ? Math.max(cube.noDouble, doubleEquity(position, cube))
    : cube.noDouble;
}

/** The evaluator is set up with the position. */
export function judgeResignation(
  evaluator: Evaluator,
  position: Position,
  { player, level }: NonNullable<Position["resignation"]>,
  plies: number,
): JudgedResignation {
  const sign = player === position.turn ? 1 : -1;
  const times = position.jacoby && position.cube.owner === null ? 1 : level;
  return {
    player,
    level,
    playOn: rounded(sign * equityOf(evaluator, position, plies)),
    resign: rounded(-stakesFor(position, opponentOf(player))(times)),
  };
}
