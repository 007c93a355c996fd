// How the list of documents names a game, and tells it from another.
import { gameIn } from "./open-game";
import { readSetup, type SetupFields } from "./setup/read-setup";
import { scoresName, tilesLeftName } from "./wording";

export function titleOf(values: SetupFields & { readonly record: string }): string {
  if (!values.record) return `Not begun: ${readSetup(values, false).names.join(", ")}`;
  const game = gameIn(values.record).value?.game;
  if (!game) return "A game that cannot be opened";
  const state = game.isOver ? "finished" : tilesLeftName(game);
  return `${scoresName(game)}; ${state}${game.draws === "manual" ? "; at a table" : ""}`;
}

/** What stays the same through a game: who plays, with what, and the order of the tiles. */
export function dealOf(text: string): string | undefined {
  const game = gameIn(text).value?.game;
  if (!game) return text;
  const { names, sets, rules, moves } = game;
  // At a table no order is known, and only the first move tells one game from the next.
  if (game.draws === "manual") return moves[0] && JSON.stringify([names, sets, rules, moves[0]]);
  const played = moves.map((move) => ("tile" in move ? move.tile : move.discard));
  return JSON.stringify([names, sets, rules, [...played, ...(game.toRecord().deck ?? [])]]);
}
