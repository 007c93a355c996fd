import { percent, percentChance, signedInPrint } from "@games/internal";
import { playedEnds } from "../line-score/line-score";
import { scoreGame } from "../line-score/score-game";
import { throwsPerEnd } from "../rules/format-rules";
import { countStones } from "../rules/measure";
import { TEAMS } from "../teams";
import type { ByTeam, LineScore } from "../types";
import type { GameReview, ReviewTotals, TurningPoint } from "./types";

/** A turning point in a few sentences. */
export interface TurningPointWords {
  /** `A` for the first, as in the pictures. */
  readonly letter: string;
  /** Its index in the review's `shots`. */
  readonly shotIndex: number;
  /** Which shot it was, and what it cost. */
  readonly heading: string;
  /** What happened and, where the log shows it, whether the call or the throw was at fault. */
  readonly account: string;
  /** The best shot in its place, and what that was worth. */
  readonly advice: string;
}

/** The count after a shot or, after an end's last, its points. */
function countAfter(
  { end, number, stones }: TurningPoint,
  game: LineScore,
  names: ByTeam<string>,
): string {
  const points = number === throwsPerEnd(game.format) ? playedEnds(game)[end - 1] : undefined;
  const [red, yellow] = points ?? countStones(stones);
  if (red === yellow) return points ? "the end was blank" : "no stone counted";
  return `${names[red > 0 ? "red" : "yellow"]} ${points ? "scored" : "lay"} ${red + yellow}`;
}

function accountOf({ name, task, called, grade, fault }: TurningPoint, count: string): string {
  const result = `Result: ${name === "not shown" ? "" : `${name}; `}${count}.`;
  const worth = called ? `, worth ${percent(called.winProbability, { isEstimate: true })}` : "";
  const graded = grade === null ? "" : `, graded ${grade}%`;
  const verdict = {
    call: "Mostly the call.",
    throw: "Mostly the throw.",
  };
  return [task && `Called: ${task}${worth}${graded}.`, result, fault && verdict[fault]]
    .filter(Boolean)
    .join(" ");
}

/**
 * The turning points of a review in words, as its pictures give them.
 *
 * @param review What `reviewGame` returned.
 */
export function describeTurningPoints(review: GameReview): TurningPointWords[] {
  const { names } = scoreGame(review.lineScore);
  return review.turningPoints.map((point, at) => {
    const { end, number, team, player, before, after, better } = point;
    const fall = `${percent(before.winProbability, { isEstimate: true })} to ${percentChance(after.winProbability)}`;
    return {
      letter: String.fromCharCode("A".charCodeAt(0) + at),
      shotIndex: review.shots.findIndex((shot) => shot.end === end && shot.number === number),
      heading: `End ${end}, shot ${number}${player ? `, ${player}` : ""}: ${names[team]} fell from ${fall}`,
      account: accountOf(point, countAfter(point, review.lineScore, names)),
      advice: `Best call: ${better.description}, worth ${percent(better.winProbability!, { isEstimate: true })}.`,
    };
  });
}

/** A review's totals as a table, with each team above its players. */
export interface TotalsTable {
  /** Shots, points and chance and, if the log has them, the chance's two parts and the mean grade. */
  readonly headings: readonly string[];
  readonly rows: readonly {
    /** The team's name, or the player's name and position. */
    readonly label: string;
    readonly isTeam: boolean;
    /** One under each heading. */
    readonly figures: readonly string[];
  }[];
}

/**
 * What each team and player gained. Chances are in percentage points.
 *
 * @param review What `reviewGame` returned.
 */
export function describeTotals(review: GameReview): TotalsTable {
  const { names } = scoreGame(review.lineScore);
  const hasCalls = TEAMS.some((team) => review.totals[team].calls);
  const hasGrades = TEAMS.some((team) => review.totals[team].percentage !== null);
  const players =
    review.players.length > 0
      ? review.players.map((own) => ({
          ...own,
          label: own.player ? `${own.player}, ${own.position}` : "not named",
        }))
      : review.positions.map((own) => ({ ...own, label: own.position }));
  const figuresOf = ({ shots, gain, calls, throws, percentage }: ReviewTotals) => [
    String(shots),
    signedInPrint(gain.expectedPoints, 2),
    ...(hasCalls ? [gain, calls, throws] : [gain]).map((part) =>
      part ? signedInPrint(100 * part.winProbability, 1) : "",
    ),
    ...(hasGrades ? [percentage === null ? "" : `${Math.round(percentage)}%`] : []),
  ];
  return {
    headings: [
      "shots",
      "points",
      "chance",
      ...(hasCalls ? ["by calls", "by throws"] : []),
      ...(hasGrades ? ["graded"] : []),
    ],
    rows: TEAMS.flatMap((team) => [
      { label: names[team], isTeam: true, figures: figuresOf(review.totals[team]) },
      ...players
        .filter((player) => player.team === team)
        .map((player) => ({ label: player.label, isTeam: false, figures: figuresOf(player) })),
    ]),
  };
}

/**
 * What a review rests on, in a few sentences that belong under its totals.
 *
 * @param review What `reviewGame` returned.
 */
export function describeMethod(review: GameReview): string {
  const { skill, guardRules, totals } = review;
  const isGraded = TEAMS.some((team) => totals[team].percentage !== null);
  return [
    `Each shot is held to the forecast for ${skill} players before it. Chance is the change in the chance of winning, in percentage points. Gains are estimates: compare the teams with each other, more than with zero.`,
    isGraded &&
      "Graded is the mean of the statistician's grades, without throw-throughs and shots that have none.",
    guardRules &&
      `The better calls keep the ${guardRules.guardStones === 4 ? "four" : "five"}-rock rule, ${guardRules.noTick ? "and the no-tick rule" : "and may tick a guard"}.`,
  ]
    .filter(Boolean)
    .join(" ");
}
