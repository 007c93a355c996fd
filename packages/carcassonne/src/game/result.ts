import type { Game } from "./game";
import { positionOf } from "./position-of";

/**
 * Who won, and how a tie or a resignation bore on that, such as `Bob wins, as the starter loses a
 * tie`. A game has none until it is over.
 *
 * @param game Any game. Its `names` are those in the sentence.
 */
export function describeResult(game: Game): string | undefined {
  const { isOver, isConceded } = positionOf(game);
  if (!isOver) return undefined;
  const { names, scores, winners } = game;
  const list = (players: readonly number[]) => players.map((seat) => names[seat]).join(" and ");
  const resigned = game.resignations.map(({ player }) => player);
  if (isConceded) return `${list(winners)} wins, as ${list(resigned)} resigned`;
  const isStarterOut = scores[0] === scores[winners[0]!] && ![...winners, ...resigned].includes(0);
  const outcome = winners.length > 1 ? "tie and share the win" : "wins";
  return `${list(winners)} ${outcome}${isStarterOut ? ", as the starter loses a tie" : ""}`;
}
