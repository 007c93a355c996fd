import type { Engine } from "../engine/engine";

/** A player's points minus those of the best of the others. */
export function leadOf({ scorer: { scores } }: Engine, player: number): number {
  let best = 0;
  for (let other = 0; other < scores.length; other++) {
    if (other !== player) best = Math.max(best, scores[other]!);
  }
  return scores[player]! - best;
}
