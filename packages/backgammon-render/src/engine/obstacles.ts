// Positions that have no right answer, or none that the engine can know.
import { InputError } from "@games/internal";
import { FARTHEST, pointsNeeded } from "../analysis/match-equity";
import { BAR, opponentOf, PLAYERS, tally } from "../rules/board";
import { HOME_POINTS } from "../rules/turn";
import type { Player, Position } from "../types";

function isShutOut({ checkers }: Position, player: Player): boolean {
  const home = Array.from({ length: HOME_POINTS }, (_, at) => checkers[opponentOf(player)][at + 1]);
  return Boolean(checkers[player][BAR]) && home.every((count = 0) => count > 1);
}

export function obstacle(code: string, field: string, reason: string): InputError {
  return new InputError(code, reason, { field });
}

/** Why a position cannot be judged, if it cannot. */
export function findObstacle(position: Position): InputError | undefined {
  const { checkers, matchLength } = position;
  const finisher = PLAYERS.find((player) => tally(checkers[player]).pips === 0);
  if (finisher) {
    return obstacle(
      "game-over",
      "checkers",
      `${finisher} has no checkers left, so the game is over`,
    );
  }
  if (PLAYERS.every((player) => isShutOut(position, player))) {
    const reason = "both players are on the bar against closed boards, so nobody can ever move";
    return obstacle("impossible-position", "checkers", reason);
  }
  if (matchLength === 0) return undefined;
  const needed = pointsNeeded(position);
  if (Math.min(...needed) <= 0) {
    return obstacle("match-over", "score", `a player has ${matchLength}, so the match is over`);
  }
  if (Math.max(...needed) > FARTHEST) {
    const reason = `a player needs ${Math.max(...needed)} points, and the match equity table reaches to ${FARTHEST}`;
    return obstacle("no-match-equity", "matchLength", reason);
  }
  return undefined;
}
