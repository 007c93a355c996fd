import { contentId } from "@games/internal";
import { opponentOf } from "../rules/board";
import type { Game, Match } from "../types";

/** Two games never share this many rolls and plays by chance. */
const TELLING_PLAYS = 12;

/**
 * Formats differ in who sits where, in the order of dice, in how a name is spelt and in how a game's
 * end is written, so only a game's first plays count, as the mover sees them. A shorter game also
 * needs its score and its players.
 */
function gameId({ actions, score, players }: Game): string {
  const positions = actions
    .filter(({ play }) => play)
    .slice(0, TELLING_PLAYS)
    .map(({ position }) => position);
  const rolls = positions.flatMap(({ dice }) => dice!.toSorted()).join("");
  const boards = positions.map(({ checkers, turn }) => [
    checkers[turn],
    checkers[opponentOf(turn)],
  ]);
  const setting =
    positions.length < TELLING_PLAYS
      ? [score, players].map((pair) => Object.values(pair).sort())
      : [];
  return rolls + contentId(JSON.stringify([boards, setting]));
}

/** For each game, a word that is the same in any file of that game, with or without analysis. */
export function gameIds({ games }: Match): string[] {
  return games.map(gameId);
}
