import { checkArray, checkNumber, InputError } from "@games/internal";

// The normal distribution's quantile for a two-sided 95% interval.
const Z = 1.959964;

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

const mean = (values: readonly number[]) => values.reduce((a, b) => a + b, 0) / values.length;

function wilsonInterval(rate: number, count: number): [number, number] {
  const pull = (Z * Z) / count;
  const spread = Math.sqrt(pull * rate * (1 - rate) + (pull * pull) / 4);
  const bound = (sign: number) => (rate + pull / 2 + sign * spread) / (1 + pull);
  return [Math.max(0, bound(-1)), Math.min(1, bound(1))];
}

/** Student's counterpart of Z: from the table while that matters, and then by Fisher's series. */
function studentQuantile(freedom: number): number {
  const series = Z + 2.372272 / freedom + 2.822499 / freedom ** 2 + 2.55585 / freedom ** 3;
  return [12.706, 4.303, 3.182, 2.776, 2.571][freedom - 1] ?? series;
}

function meanInterval(values: readonly number[]): [number, number] | null {
  const freedom = values.length - 1;
  if (freedom === 0) return null;
  const center = mean(values);
  const error = Math.sqrt(mean(values.map((value) => (value - center) ** 2)) / freedom);
  const reach = studentQuantile(freedom) * error;
  return [center - reach, center + reach];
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
