import { checkArray, checkInteger, checkNumber, checkObject, InputError } from "@games/internal";
import { type Standing, standingsOf, topScorers } from "@games/internal/match";

export type { Standing };

/** How a game ended. A `Game` that is over is one. */
export interface Outcome {
  readonly scores: readonly number[];
  readonly winners: readonly number[];
}

function checkScores(scores: readonly number[], field: string): readonly number[] {
  for (const score of checkArray(scores, field)) checkNumber(score, `a score in ${field}`);
  return scores;
}

function outcomeOf(game: readonly number[] | Outcome, field: string): Outcome {
  if (Array.isArray(game)) return { scores: checkScores(game, field), winners: topScorers(game) };
  const { scores, winners } = checkObject(game as Outcome, field);
  const max = checkScores(scores, `${field}.scores`).length - 1;
  if (checkArray(winners, `${field}.winners`).length === 0) {
    throw new InputError("bad-scores", `${field} has no winners; it must be over`, { field });
  }
  for (const winner of winners) checkInteger(winner, `a winner in ${field}`, { min: 0, max });
  return { scores, winners: [...new Set(winners)] };
}

/**
 * Sums up a match, given each game's final scores with the entrants always in the same order. Where a
 * resignation or a tie rule may have decided a game, give its `scores` and `winners`, or the game itself.
 *
 * @param games One entry for each game, all with the same number of players.
 */
export function standings(games: readonly (readonly number[] | Outcome)[]): Standing[] {
  const entrants = outcomeOf(checkArray(games, "games")[0]!, "games[0]").scores.length;
  const outcomes = Array.from(games, (game, index) => {
    const field = `games[${index}]`;
    const outcome = outcomeOf(game, field);
    const { length } = outcome.scores;
    if (length === entrants && entrants > 1) return outcome;
    const reason = `${field} has a length of ${length}; expected the same two or more entrants in each game`;
    throw new InputError("bad-scores", reason, { field });
  });
  return standingsOf(
    outcomes.map(({ scores }) => scores),
    outcomes.map(({ winners }) => winners),
  );
}
