// Which games, moves and errors of a match the flags pick.
import {
  type Action,
  type Decision,
  findErrors,
  findPlayer,
  type Match,
} from "@games/backgammon-render";
import { InputError, plural } from "@games/internal";

export interface ChoiceFlags {
  readonly game?: number;
  readonly move?: number;
  readonly player?: string;
  readonly minError?: number;
}

/** An action, with its game and its number there, each from 1. */
export interface Picked {
  readonly game: number;
  readonly move: number;
  readonly action: Action;
}

export interface Choice {
  readonly game: number | undefined;
  readonly move: number | undefined;
  readonly actions: readonly Picked[];
  /** Worst first. */
  readonly errors: readonly Decision[];
}

/** The game that is meant, which for a move of a match of one game need not be given. */
function checkPlace({ games }: Match, flags: ChoiceFlags): number | undefined {
  const refuse = (reason: string) => new InputError("out-of-range", reason);
  const { move, game = move && games.length === 1 ? 1 : undefined } = flags;
  const howMany = `the match has ${plural(games.length, "game")}`;
  if (game === undefined && move) throw refuse(`--move needs --game; ${howMany}`);
  if (game === undefined) return undefined;
  if (game > games.length) throw refuse(`there is no game ${game}; ${howMany}`);
  const moves = games[game - 1]!.actions.length;
  if (move && move > moves)
    throw refuse(`there is no move ${move}; game ${game} has ${plural(moves, "move")}`);
  return game;
}

export function choose(match: Match, flags: ChoiceFlags): Choice {
  const { move, minError } = flags;
  const game = checkPlace(match, flags);
  const player = flags.player === undefined ? undefined : findPlayer(match, flags.player);
  const isThere = (place: { game: number; move: number }) =>
    place.game === (game ?? place.game) && place.move === (move ?? place.move);
  const errors = findErrors(match, { player, minError }).filter(isThere);
  const erring = new Set(
    errors.map((error) => match.games[error.game - 1]!.actions[error.move - 1]),
  );
  const actions = match.games
    .flatMap((each, index) =>
      each.actions.map((action, at) => ({ game: index + 1, move: at + 1, action })),
    )
    .filter(isThere)
    .filter(({ action }) =>
      minError === undefined ? action.player === (player ?? action.player) : erring.has(action),
    );
  return { game, move, actions, errors };
}
