// A JCloisterZone save holds no discards, nor do some links: a tile that fitted nowhere is just
// never placed.
import type { Warning } from "@games/internal";
import { bringForward } from "../engine/deck";
import { Code } from "../engine/move-code";
import type { Position } from "../game/position";
import { applyEntry, startOfRecord } from "../game/replay";
import type { Discard, GameRecord, TileMove } from "../types";

/** The ids of the tiles in a deck that are not among those seen, one for each copy. */
function listUnseen({ engine, setup }: Position, seen: readonly (string | undefined)[]): string[] {
  const unseen = Array.from(engine.deck.subarray(1), (tile) => setup.tables.kinds[tile]!.id);
  for (const id of seen) if (unseen.includes(id!)) unseen.splice(unseen.indexOf(id!), 1);
  return unseen;
}

/** Discards each unseen tile that could be drawn now and would fit nowhere. Returns the others. */
function discardUnseen(position: Position, unseen: readonly string[]): string[] {
  const { engine } = position;
  return unseen.filter((id) => {
    const isMisfit = bringForward(engine, id, engine.drawn) === undefined && !position.canPlace();
    if (isMisfit) position.apply(Code.discard);
    return !isMisfit;
  });
}

/**
 * The placements with discards among them, each where its tile first fitted nowhere. A tile counts
 * as discarded only if that accounts for its whole stack; otherwise it may well be still to come.
 */
export function restoreDiscards(
  record: GameRecord & { readonly moves: readonly TileMove[] },
  tileInHand: string | undefined,
): (TileMove | Discard)[] {
  const position = startOfRecord(record);
  const placements: readonly TileMove[] = record.moves;
  let unseen = listUnseen(position, [...placements.map(({ tile }) => tile), tileInHand]);
  for (const [index, move] of placements.entries()) {
    unseen = discardUnseen(position, unseen);
    applyEntry(position, move, index + 1);
  }
  unseen = discardUnseen(position, unseen);
  const { engine, setup, turns } = position;
  const reached = engine.drawn + (tileInHand !== undefined && unseen.length === 0 ? 1 : 0);
  const accounted = setup.stackEnds.findLast((end) => end <= reached) ?? 0;
  // The turn at an index drew the deck's tile at the next, as the start tile comes first.
  return turns
    .filter(({ move }, at) => "tile" in move || at + 1 < accounted)
    .map(({ move }) => ({ ...move }));
}

/** A warning for each discard that `restoreDiscards` put in. */
export function warnOfDiscards(moves: readonly (TileMove | Discard)[], source: string): Warning[] {
  return moves.flatMap((move, index) => {
    if (!("discard" in move)) return [];
    const message = `the ${source} never places ${move.discard}, so it is taken to be discarded here, where it first fitted nowhere`;
    return { code: "inferred-discard", message, move: index + 1 };
  });
}
