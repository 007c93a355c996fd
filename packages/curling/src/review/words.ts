import { percent } from "@games/internal";
import { playedEnds } from "../line-score/line-score";
import { scoreGame } from "../line-score/score-game";
import { throwsPerEnd } from "../rules/format-rules";
import { measureEnd } from "../rules/measure";
import type { ByTeam, LineScore } from "../types";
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

/** The count after a shot or, after an end's last, its points. */
function countAfter(
  { end, number, stones }: TurningPoint,
  game: LineScore,
  names: ByTeam<string>,
): string {
  const points = number === throwsPerEnd(game.format) ? playedEnds(game)[end - 1] : undefined;
  const measured = measureEnd(stones, { maxOverlap: 1 });
  const [red, yellow] = points ?? [measured.red, measured.yellow];
  if (red === yellow) return points ? "the end was blank" : "no stone counted";
  return `${names[red > 0 ? "red" : "yellow"]} ${points ? "scored" : "lay"} ${red + yellow}`;
}

function accountOf({ name, task, called, grade, fault }: TurningPoint, count: string): string {
  const result = `Result: ${name === "not shown" ? "" : `${name}; `}${count}.`;
  const worth = called ? `, worth ${percent(called.winProbability, { isEstimate: true })}` : "";
  const graded = grade === null ? "" : `, graded ${grade}`;
  const verdict = {
    call: "Mostly the call.",
    throw: "Mostly the throw.",
  };
  return [task && `Called: ${task}${worth}${graded}.`, result, fault && verdict[fault]]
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
      account: accountOf(point, countAfter(point, review.lineScore, names)),
      advice: `Best call: ${better.description}, worth ${percent(better.winProbability!, { isEstimate: true })}.`,
    };
  });
}
