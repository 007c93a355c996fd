import { checkInteger, checkOneOf } from "@games/internal";
import {
  BAR,
  CHECKERS_A_SIDE,
  opponentOf,
  opposite,
  PLAYERS,
  pairFor,
  tally,
} from "../rules/board";
import { checkPosition } from "../rules/check-position";
import type { PerPlayer, Player, Position, PositionInput } from "../types";
import { toPosition } from "./parse-position";

/**
 * The sum of each player's checkers' numbers, the bar counting 25.
 *
 * @param position An XGID, GNU ID or OGID, or an object with at least `checkers`.
 */
export function pipCounts(position: PositionInput): PerPlayer<number> {
  const { top, bottom } = toPosition(position).checkers;
  return { top: tally(top).pips, bottom: tally(bottom).pips };
}

/**
 * The position with `count` of a player's checkers on a point, in that player's numbers (25 is the
 * bar). They come from and go to the tray, and so do any of the opponent's that were in the way.
 *
 * @param position An XGID, GNU ID or OGID, or an object with at least `checkers`.
 * @param player Whose checkers they are.
 * @param point From 1 to 25.
 * @param count How many are to be there, from 0 to 15.
 */
export function setCheckers(
  position: PositionInput,
  player: Player,
  point: number,
  count: number,
): Position {
  const start = toPosition(position);
  const own = { ...start.checkers[checkOneOf(player, "player", PLAYERS)] };
  const other = { ...start.checkers[opponentOf(player)] };
  checkInteger(point, "point", { min: 1, max: BAR });
  own[point] = checkInteger(count, "count", { min: 0, max: CHECKERS_A_SIDE });
  if (count > 0 && point !== BAR) other[opposite(point)] = 0;
  return checkPosition({ ...start, checkers: pairFor(player, own, other) });
}
