// The arithmetic of a match: who sits where, and how sure its figures are.

/** A 95% interval. */
export type Interval = [low: number, high: number];

// The normal distribution's quantile for a two-sided 95% interval.
const Z = 1.959964;

export function mean(values: readonly number[]): number {
  return values.reduce((sum, value) => sum + value, 0) / values.length;
}

/** Wilson's interval for a share, such as that of the games won, out of so many. */
export function wilsonInterval(rate: number, count: number): Interval {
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

/** Student's interval for the mean of two or more values, from their mean squared distance from it. */
export function momentsInterval(count: number, center: number, variance: number): Interval {
  const reach = studentQuantile(count - 1) * Math.sqrt(variance / (count - 1));
  return [center - reach, center + reach];
}

/** Student's interval for the mean; null for a single value. */
export function meanInterval(values: readonly number[]): Interval | null {
  if (values.length < 2) return null;
  const center = mean(values);
  return momentsInterval(values.length, center, mean(values.map((value) => (value - center) ** 2)));
}

/**
 * The entrant in each seat in a game of a match, both counted from 0. The seats move round by one
 * from game to game, so that each entrant starts as often as any other.
 */
export function seating(game: number, entrants: number): number[] {
  return Array.from({ length: entrants }, (_, seat) => (seat + game) % entrants);
}

/** How one entrant fared over many games. */
export interface Standing {
  readonly wins: number;
  /** Games in which it shared the win. */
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

/** The entrants who have a game's top score. */
export function topScorers(scores: readonly number[]): number[] {
  const best = Math.max(...scores);
  return scores.flatMap((score, entrant) => (score === best ? entrant : []));
}

/**
 * Each entrant's standing, from each game's final scores with the entrants in the same order, and
 * its winners where the scores do not tell them.
 */
export function standingsOf(
  games: readonly (readonly number[])[],
  winners: readonly (readonly number[])[] = games.map(topScorers),
): Standing[] {
  return games[0]!.map((_, entrant) => {
    const own = games.map((scores) => scores[entrant]!);
    const leads = games.map(
      (scores, game) => own[game]! - Math.max(...scores.toSpliced(entrant, 1)),
    );
    const shares = winners.map((each) => (each.includes(entrant) ? 1 / each.length : 0));
    const winRate = mean(shares);
    return {
      wins: shares.filter((share) => share === 1).length,
      ties: shares.filter((share) => share > 0 && share < 1).length,
      losses: shares.filter((share) => share === 0).length,
      winRate,
      winRateInterval: wilsonInterval(winRate, games.length),
      meanScore: mean(own),
      meanLead: mean(leads),
      leadInterval: meanInterval(leads),
    };
  });
}
