import type { GameRecord } from "../types";
import type { Game } from "./game";
import { positionOf } from "./position-of";
import { type ReplayOptions, replay } from "./replay";

/** Whether the tiles that a record never draws could come in more than one order. */
function leavesOrderOpen({ moves, deck, seed, draws }: GameRecord, game: Game): boolean {
  if (deck || seed !== undefined || draws === "manual") return false;
  const { engine, setup } = positionOf(game);
  const undrawn = engine.deck.subarray(moves.length + 1);
  return setup.countKinds(undrawn).filter(({ count }) => count > 0).length > 1;
}

/**
 * As `replay`, but it deals nothing that the record does not hold. Without a `deck` or a `seed`, an
 * unfinished game opens as a view, or, if the next tile is not known either, waits for `draw`.
 *
 * @param record From `game.toRecord()` or `parseRecord`, or written by hand.
 * @param options The `move` to stop after; the last by default.
 */
export function replayKnown(record: GameRecord, options: ReplayOptions = {}): Game {
  const game = replay(record, options);
  if (!leavesOrderOpen(record, game)) return game;
  const later = record.moves.slice(options.move ?? record.moves.length);
  const isNextKnown = record.tileInHand !== undefined || later.some((move) => "tile" in move);
  if (!isNextKnown && !game.isOver) return replay({ ...record, draws: "manual" }, options);
  positionOf(game).isView = true;
  return game;
}
