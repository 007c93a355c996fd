import { checkArray, checkNumber, InputError } from "@games/internal";
import { type Standing, standingsOf } from "@games/internal/match";

export type { Standing };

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
  return standingsOf(games);
}
