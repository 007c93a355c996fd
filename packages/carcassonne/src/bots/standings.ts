import { checkArray, checkNumber, InputError } from "@games/internal";
import { mean, meanInterval, wilsonInterval } from "@games/internal/match";

/** How one entrant fared over many games. */
export interface Standing {
  readonly wins: number;
  /** Games in which it shared the top score. */
  readonly ties: number;
  readonly losses: number;
  /** The share of games won, a tie being split among those who tied. */
  readonly winRate: number;
  /** Wilson's 95% interval. */
  readonly winRateInterval: readonly [low: number, high: number];
  readonly meanScore: number;
  /** The mean of its score minus the best of the others'. */
  readonly meanLead: number;
  /** Student's 95% interval; null after a single game. */
  readonly leadInterval: readonly [low: number, high: number] | null;
}

function checkScores(games: readonly (readonly number[])[]): void {
  const entrants = checkArray(checkArray(games, "games")[0], "games[0]").length;
  for (const [index, scores] of games.entries()) {
    const field = `games[${index}]`;
    for (const score of checkArray(scores, field)) checkNumber(score, `a score in ${field}`);
    if (scores.length === entrants && entrants > 1) continue;
    const reason = `${field} has a length of ${scores.length}; expected the same two or more entrants in each game`;
    throw new InputError("bad-scores", reason, { field });
  }
}

/** Sums up a match, given each game's final scores with the entrants always in the same order. */
export function standings(games: readonly (readonly number[])[]): Standing[] {
  checkScores(games);
  return games[0]!.map((_, entrant) => {
    const own = games.map((scores) => scores[entrant]!);
    const leads = games.map(
      (scores, game) => own[game]! - Math.max(...scores.toSpliced(entrant, 1)),
    );
    const shares = games.map((scores, game) =>
      leads[game]! < 0 ? 0 : 1 / scores.filter((score) => score === own[game]).length,
    );
    const winRate = mean(shares);
    return {
      wins: leads.filter((lead) => lead > 0).length,
      ties: leads.filter((lead) => lead === 0).length,
      losses: leads.filter((lead) => lead < 0).length,
      winRate,
      winRateInterval: wilsonInterval(winRate, games.length),
      meanScore: mean(own),
      meanLead: mean(leads),
      leadInterval: meanInterval(leads),
    };
  });
}
