import type { Game, PerPlayer } from "../types";

/** The score after a game. */
export function scoreAfter({ score, winner, points }: Game): PerPlayer<number> {
  return winner ? { ...score, [winner]: score[winner] + points } : score;
}
