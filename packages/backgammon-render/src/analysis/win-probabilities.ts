// How a match swung: the chance to win after each action.
import type { Action, Game, Match, Player } from "../types";
import { doubleEquity } from "./cube";
import { chanceAfter } from "./match-equity";

/** For the player on roll, who during an offer is the doubler. */
function equityAfter({ type, position, analysis }: Action): number | undefined {
  const { plays = [], cube } = analysis ?? {};
  if (type === "move") return plays.find(({ played }) => played)?.equity;
  if (!cube) return undefined;
  if (type === "double") return doubleEquity(position, cube);
  return type === "take" ? cube.doubleTake : cube.doublePass;
}

function moversChance(action: Action): number | undefined {
  const { type, position, analysis } = action;
  if (position.matchLength === 0) {
    return (type === "move" ? analysis?.plays.find(({ played }) => played) : analysis)?.chances
      ?.win;
  }
  const equity = equityAfter(action);
  const won = chanceAfter(position, position.cube.value);
  const lost = chanceAfter(position, -position.cube.value);
  if (equity === undefined || won === undefined || lost === undefined) return undefined;
  return Math.min(Math.max((won + lost + equity * (won - lost)) / 2, 0), 1);
}

function forTop(chance: number | undefined, player: Player): number | null {
  if (chance === undefined) return null;
  return player === "top" ? chance : 1 - chance;
}

function atTheEnd({ winner, points, score, finalPosition }: Game): number | null {
  if (!winner) return null;
  const start = { ...finalPosition, score, turn: winner };
  return forTop(start.matchLength > 0 ? chanceAfter(start, points) : 1, winner);
}

/**
 * For each game, top's chance after each action and then at the game's end. It is the chance to win
 * the match, or for money that game. It is null where the analysis does not tell.
 *
 * @param match A result of `analyzeMatch`, or of `parseMatch` for a file with an analysis.
 */
export function winProbabilities({ games }: Match): (number | null)[][] {
  return games.map((game) => [
    ...game.actions.map((action) => forTop(moversChance(action), action.position.turn)),
    atTheEnd(game),
  ]);
}
