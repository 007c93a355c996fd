import type { RulesInForce } from "../types";
import type { Engine } from "./engine";

/** Who wins with some final scores. */
export function winnersOf(scores: readonly number[], { tie }: RulesInForce): number[] {
  const best = Math.max(...scores);
  const leaders = scores.flatMap((score, player) => (score === best ? player : []));
  const isStarterOut = tie === "starter-loses" && leaders.length > 1;
  return isStarterOut ? leaders.filter((player) => player !== 0) : leaders;
}

/** A player's points minus those of the best of the others. */
export function leadOf({ scorer: { scores } }: Engine, player: number): number {
  let best = 0;
  for (let other = 0; other < scores.length; other++) {
    if (other !== player) best = Math.max(best, scores[other]!);
  }
  return scores[player]! - best;
}

/** 1 for a win, a half for a shared one and 0 for a loss, given the player's final lead. */
export function winShareOf({ scorer, setup }: Engine, player: number, lead: number): number {
  if (lead !== 0) return lead > 0 ? 1 : 0;
  if (setup.rules.tie === "shared") return 0.5;
  const winners = winnersOf(Array.from(scorer.scores), setup.rules);
  if (!winners.includes(player)) return 0;
  return winners.length > 1 ? 0.5 : 1;
}
