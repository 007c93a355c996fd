// A record of The River keeps the start tile unless it says otherwise. If a game with the box's tiles
// is typed without that rule, it seems unfinished.
import type { Position } from "./position";
import { USUAL_START } from "./setup";

export const START_TILE_ADVICE =
  'if the start tile stayed in the box, as the printed River has it, add "rules": {"riverStartTile": "removed"}';

/** Whether the tiles left are those of `deck` and a D that `riverStartTile` could have removed. */
export function isOneStartShort({ engine, setup }: Position, deck: readonly string[]): boolean {
  const idOf = (tile: number) => setup.tables.kinds[tile]!.id;
  if (idOf(0) === USUAL_START || setup.lacksUsualStart) return false;
  const left = Array.from(engine.deck.subarray(engine.drawn), idOf);
  return `${left.sort()}` === `${[...deck, USUAL_START].sort()}`;
}
