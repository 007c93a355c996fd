import type { Engine } from "./engine";

/** Who wins with an engine's final scores, of those still playing. */
export function winnersOf({ scorer: { scores }, order: { playing }, setup }: Engine): number[] {
  const best = Math.max(...playing.map((player) => scores[player]!));
  const leaders = playing.filter((player) => scores[player] === best);
  const isStarterOut = setup.rules.tie === "starter-loses" && leaders.length > 1;
  return isStarterOut ? leaders.filter((player) => player !== 0) : leaders;
}

/** A player's points minus those of the best of the others who are still playing. */
export function leadOf({ scorer: { scores }, order: { playing } }: Engine, player: number): number {
  let best = 0;
  for (let at = 0; at < playing.length; at++) {
    if (playing[at] !== player) best = Math.max(best, scores[playing[at]!]!);
  }
  return scores[player]! - best;
}

/** 1 for a win, a half for a shared one and 0 for a loss, given the final lead of one still playing. */
export function winShareOf(engine: Engine, player: number, lead: number): number {
  if (lead !== 0) return lead > 0 ? 1 : 0;
  if (engine.setup.rules.tie === "shared") return 0.5;
  const winners = winnersOf(engine);
  if (!winners.includes(player)) return 0;
  return winners.length > 1 ? 0.5 : 1;
}
