// Which games, moves and errors of a match the flags pick.
import {
  type Action,
  type Decision,
  findErrors,
  findPlayer,
  type Match,
} from "@games/backgammon-render";
import { InputError, listWords, plural } from "@games/internal";

export interface ChoiceFlags {
  readonly game?: number;
  readonly move?: number;
  readonly player?: string;
  readonly minError?: number;
}

/** An action, with the place of its game in the file and its number there, each from 1. */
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

/** The place of the game that is meant, which for a move of a file of one game need not be given. */
function checkPlace({ games }: Match, { game, move }: ChoiceFlags): number | undefined {
  const refuse = (reason: string) => new InputError("out-of-range", reason);
  if (game === undefined && move === undefined) return undefined;
  const numbers = games.map(({ number }) => number);
  const howMany =
    numbers.at(-1) === games.length
      ? `the match has ${plural(games.length, "game")}`
      : `the file has only ${games.length > 1 ? "games" : "game"} ${listWords(numbers)}`;
  if (game === undefined && games.length > 1) throw refuse(`--move needs --game; ${howMany}`);
  const index = game === undefined ? 0 : numbers.indexOf(game);
  if (index < 0) throw refuse(`there is no game ${game}; ${howMany}`);
  const moves = games[index]!.actions.length;
  if (move && move > moves)
    throw refuse(`there is no move ${move}; game ${numbers[index]} has ${plural(moves, "move")}`);
  return index + 1;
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
