// How the rest of the library reaches a game's insides, which its users cannot.
import { InputError, show } from "@games/internal";
import type { Position } from "./position";

const positions = /* @__PURE__ */ new WeakMap<object, Position>();

export function registerGame(game: object, position: Position): void {
  positions.set(game, position);
}

/** It refuses anything but a game. */
export function positionOf(game: object, field = "game"): Position {
  const position = positions.get(game);
  if (position) return position;
  const reason = `${field} is ${show(game)}; expected a Game, as new Game() or replay(record) gives`;
  throw new InputError("wrong-type", reason, { field });
}
