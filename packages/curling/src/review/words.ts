import { percent } from "@games/internal";
import { scoreGame } from "../game/score-game";
import { checkReview } from "./check";
import type { GameReview, TurningPoint } from "./types";

/** A turning point in a few sentences. */
export interface TurningPointWords {
  /** Which shot it was, and what it cost. */
  readonly heading: string;
  /** What happened and, where the log shows it, whether the call or the throw was at fault. */
  readonly account: string;
  /** The best shot in its place, and what that was worth. */
  readonly advice: string;
}

/** A chance of exactly 0 or 1 is a game's result, and no estimate. */
export function formatChance(chance: number): string {
  return percent(chance, { isEstimate: chance !== 0 && chance !== 1 });
}

function accountOf({ name, task, called, fault }: TurningPoint): string {
  const result = name === "not shown" ? "" : `Result: ${name}.`;
  const worth = called ? `, worth ${percent(called.winProbability, { isEstimate: true })}` : "";
  const verdict = {
    call: "The call cost more than the throw.",
    throw: "The throw cost more than the call.",
  };
  return [task && `Called: ${task}${worth}.`, result, fault && verdict[fault]]
    .filter(Boolean)
    .join(" ");
}

/** The turning points of a review in words, as its pictures give them. */
export function describeTurningPoints(review: GameReview): TurningPointWords[] {
  const { names } = scoreGame(checkReview(review).lineScore);
  return review.turningPoints.map((point) => {
    const { end, number, team, before, after, better } = point;
    const fall = `${percent(before.winProbability, { isEstimate: true })} to ${formatChance(after.winProbability)}`;
    return {
      heading: `End ${end}, shot ${number}: ${names[team]} fell from ${fall}`,
      account: accountOf(point),
      advice: `Best call: ${better.description}, worth ${percent(better.winProbability!, { isEstimate: true })}.`,
    };
  });
}
