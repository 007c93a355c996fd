// What a game is worth at a score. Equities are normalised: winning the cube's present value is 1.
import { chanceAfter, equityScale, pointsNeeded } from "../analysis/match-equity";
import type { Player, Position } from "../types";

/** What a player gains by winning so many times the cube's present value. */
export function stakesFor(position: Position, player: Player): (times: number) => number {
  const scale = equityScale(position);
  if (!scale) return (times) => times;
  const sign = player === position.turn ? 1 : -1;
  return (times) => sign * scale(chanceAfter(position, sign * times * position.cube.value)!);
}

/**
 * From how many levels of the cube, starting with the present one, a double could gain a player
 * anything. It cannot once the cube is at its limit, or is enough to win the match.
 */
export function liveLevels(position: Position, player: Player): number {
  const { crawford, matchLength, cube, cubeLimit, turn } = position;
  if (crawford) return 0;
  const needed = matchLength > 0 ? pointsNeeded(position)[Number(player !== turn)]! : cubeLimit;
  return Math.max(0, Math.ceil(Math.log2(Math.min(needed, cubeLimit) / cube.value)));
}
