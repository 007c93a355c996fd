import { cleanText, plural, type Warning } from "@games/internal";
import { byTeam, opponentOf, teamLabel } from "../teams";
import type { ByTeam, LineScore, Team } from "../types";
import {
  checkLineScore,
  hammerOrder,
  isTied,
  netPoints,
  playedEnds,
  totalsOf,
  winnerOf,
} from "./line-score";
import { type Efficiencies, efficienciesOf, type HammerEnd } from "./statistics";

/** What follows from a line score. Whatever depends on an unknown first hammer is `null`. */
export interface GameResult {
  /** The names given, or Red and Yellow. */
  readonly names: ByTeam<string>;
  readonly totals: ByTeam<number>;
  /** Who had the hammer in each end. Without a first hammer, it is known after the first score. */
  readonly hammer: readonly (Team | null)[];
  /** Who has the hammer in the end to come; null once the game is over, or if it is not known. */
  readonly nextHammer: Team | null;
  /** Null in an unfinished game, and after a tie. */
  readonly winner: Team | null;
  /** Whether the game has a winner, has ended in a tie, or stops at an X. */
  readonly isOver: boolean;
  /** How many ends nobody scored in. */
  readonly blanks: number;
  /** How many ends each team scored in without the hammer. */
  readonly steals: ByTeam<number> | null;
  /** How many times each team held the hammer team to one point. */
  readonly forces: ByTeam<number> | null;
  readonly efficiencies: ByTeam<Efficiencies> | null;
  /** The result in a sentence. */
  readonly summary: string;
  readonly warnings: readonly Warning[];
}

/** The played ends whose hammer is known. */
export function hammerEnds(game: LineScore): HammerEnd[] {
  const order = hammerOrder(game);
  return playedEnds(game).flatMap((end, index) => {
    const hammer = order[index];
    return hammer ? [{ hammer, points: netPoints(end, hammer) }] : [];
  });
}

export function namesOf({ names }: LineScore): ByTeam<string> {
  return byTeam((team) => cleanText(names?.[team] ?? "").trim() || teamLabel(team));
}

function powerPlayWarnings(
  game: LineScore,
  hammer: readonly (Team | null)[],
  names: ByTeam<string>,
): Warning[] {
  const used = new Set<Team>();
  const faultOf = (end: number) => {
    const team = hammer[end - 1];
    if (game.format !== "doubles") return "but only doubles has power plays";
    if (end > game.scheduledEnds) return "but an extra end cannot have one";
    if (team === undefined) return "but the line score does not reach that end";
    if (team === null) return undefined;
    if (used.has(team)) return `a second for ${names[team]}; a team has one a game`;
    used.add(team);
    return undefined;
  };
  return [...new Set(game.powerPlayEnds)]
    .sort((a, b) => a - b)
    .flatMap((end) => {
      const fault = faultOf(end);
      const message = `end ${end} has a power play, ${fault}`;
      return fault ? [{ code: "power-play", message, field: "powerPlayEnds" }] : [];
    });
}

function summarize(game: LineScore, names: ByTeam<string>, totals: ByTeam<number>): string {
  const played = playedEnds(game).length;
  const winner = winnerOf(game);
  const first = winner ?? (totals.yellow > totals.red ? "yellow" : "red");
  const [ahead, behind] = [names[first], names[opponentOf(first)]];
  const score = `${totals[first]}–${totals[opponentOf(first)]}`;
  const after = `after ${plural(played, "end")}`;
  if (game.forfeitedBy) return `${ahead} beat ${behind} by forfeit.`;
  if (isTied(game) && totals.red !== totals.yellow)
    return `The result is given as a tie, but ${ahead} leads ${behind} ${score} ${after}.`;
  if (isTied(game)) return `${ahead} and ${behind} finished in a tie, ${score} ${after}.`;
  if (winner && totals.red === totals.yellow)
    return `${ahead} beat ${behind} on a tie-break, ${score} ${after}.`;
  if (winner && totals[winner] < totals[opponentOf(winner)])
    return `${ahead} beat ${behind}, though it trailed ${score} ${after}.`;
  if (totals.red === totals.yellow) return `${ahead} and ${behind} are tied ${score} ${after}.`;
  if (!winner) return `${ahead} leads ${behind} ${score} ${after}.`;
  const extra = played - game.scheduledEnds;
  if (extra > 0)
    return `${ahead} beat ${behind} ${score} ${extra > 1 ? `after ${extra} extra ends` : "in an extra end"}.`;
  return `${ahead} beat ${behind} ${score}${played < game.scheduledEnds ? ` ${after}` : ""}.`;
}

/**
 * Totals a line score and follows the hammer through it. An impossible one is refused.
 *
 * @param game The format, the scheduled ends, and red's and yellow's points in each end.
 * @example
 * scoreGame({ format: "team", scheduledEnds: 2, firstHammer: "red", ends: [[2, 0], [0, 1]] }).winner; // => "red"
 */
export function scoreGame(game: LineScore): GameResult {
  const played = playedEnds(checkLineScore(game));
  const names = namesOf(game);
  const totals = totalsOf(played);
  const order = hammerOrder(game);
  const hammer = game.ends.map((_, index) => order[Math.min(index, played.length)] ?? null);
  const winner = winnerOf(game);
  const isStopped = played.length < game.ends.length;
  const withHammer = (team: Team) =>
    hammerEnds(game).flatMap((end) => (end.hammer === team ? end.points : []));
  const efficiencies = game.firstHammer
    ? byTeam((team) => efficienciesOf(withHammer(team), withHammer(opponentOf(team))))
    : null;
  const warnings = powerPlayWarnings(game, hammer, names);
  if (isStopped && !winner && !isTied(game)) {
    const message = "the game stops at an X with the teams tied, so it has no winner";
    warnings.push({ code: "tied-concession", message, field: "ends" });
  }
  if (isTied(game) && totals.red !== totals.yellow) {
    const message = `the result is a tie, but the ends add up to ${totals.red}–${totals.yellow}; check one or the other`;
    warnings.push({ code: "uneven-tie", message, field: "result" });
  }
  const isOver = winner !== null || isStopped || isTied(game);
  return {
    names,
    totals,
    hammer,
    nextHammer: isOver ? null : (order.at(-1) ?? null),
    winner,
    isOver,
    blanks: played.filter(([red, yellow]) => red === yellow).length,
    steals: efficiencies && byTeam((team) => efficiencies[team].steal.count),
    forces: efficiencies && byTeam((team) => efficiencies[team].force.count),
    efficiencies,
    summary: summarize(game, names, totals),
    warnings,
  };
}
