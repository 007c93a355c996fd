import { contentId } from "@games/internal";
import { opponentOf } from "../rules/board";
import type { Game } from "../types";

/** Two games never share this many rolls and plays by chance. */
const TELLING_PLAYS = 12;

/** The same in any file of a game, with or without analysis. */
export interface GameId {
  readonly id: string;
  /** Whether the game is too short to be told from another by its plays. */
  readonly mayRecur: boolean;
}

/**
 * Formats differ in who sits where, in the order of dice, in how a name is spelt and in how a game's
 * end is written, so only a game's first plays count, as the mover sees them. A shorter game also
 * needs its score, its players and its end.
 */
export function gameId({ actions, score, players, finalPosition }: Game): GameId {
  const positions = actions
    .filter(({ play }) => play)
    .slice(0, TELLING_PLAYS)
    .map(({ position }) => position);
  const rolls = positions.flatMap(({ dice }) => dice!.toSorted()).join("");
  const boards = positions.map(({ checkers, turn }) => [
    checkers[turn],
    checkers[opponentOf(turn)],
  ]);
  const mayRecur = positions.length < TELLING_PLAYS;
  const setting = (mayRecur ? [score, players, finalPosition.checkers] : []).map((pair) =>
    [JSON.stringify(pair.top), JSON.stringify(pair.bottom)].sort(),
  );
  return { id: rolls + contentId(JSON.stringify([boards, setting])), mayRecur };
}
