import {
  checkInteger,
  checkObject,
  checkOptions,
  InputError,
  plural,
  Random,
  show,
} from "@games/internal";
import { bringForward, shuffleDeck, sortDeck } from "../engine/deck";
import { Code } from "../engine/move-code";
import { listPlacements } from "../engine/moves";
import { checkRecord } from "../formats/record";
import { cellName } from "../tiles/sides";
import type { Discard, GameRecord, TileMove } from "../types";
import { checkMove, drawKind } from "./check-move";
import { type Game, gameAt, startPosition } from "./game";
import type { Position } from "./position";

function codeOfEntry(position: Position, entry: TileMove | Discard): number {
  checkObject(entry, "the move");
  if (!("discard" in entry)) {
    drawKind(position, entry.tile);
    return checkMove(position, entry);
  }
  drawKind(position, checkOptions(entry, "a discard", ["discard"]).discard);
  const [fit] = listPlacements(position.engine);
  if (fit === undefined) return Code.discard;
  const { tile, x, y, rotation } = position.moveOf(fit);
  const reason = `${tile} cannot be discarded: it fits at ${cellName(x, y)} with rotation ${rotation}`;
  throw new InputError("illegal-discard", reason, { field: "discard" });
}

function arrangeDeck({ engine }: Position, deck: readonly string[]): void {
  const left = engine.deck.length - engine.drawn;
  if (deck.length !== left) {
    const reason = `deck lists ${plural(deck.length, "tile")}, but the moves leave ${left}; mend it or leave it out`;
    throw new InputError("bad-deck", reason, { field: "deck" });
  }
  deck.forEach((id, index) => {
    const refusal = bringForward(engine, id, engine.drawn + index);
    if (refusal === undefined) return;
    const field = `deck[${index}]`;
    throw new InputError("bad-deck", `${field} cannot be ${show(id)}: ${refusal}`, { field });
  });
}

/**
 * Checks a whole record and returns the game after it, or after its first `move` moves with the
 * later tiles still to come. The error for a bad record names the move at fault.
 */
export function replay(record: GameRecord, options: { readonly move?: number } = {}): Game {
  const { moves, deck, seed = 0 } = checkRecord(record);
  const { move = moves.length } = checkOptions(options, "options", ["move"]);
  checkInteger(move, "move", { min: 0, max: moves.length });
  const random = new Random(seed);
  const position = startPosition(record);
  for (const [index, entry] of moves.entries()) {
    try {
      position.apply(codeOfEntry(position, entry));
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      throw new InputError(error.code, error.reason, { field: error.field, move: index + 1 });
    }
  }
  const { engine } = position;
  if (deck) {
    arrangeDeck(position, deck);
  } else {
    sortDeck(engine, engine.drawn);
    shuffleDeck(engine, engine.drawn, random);
  }
  if (move < moves.length) position.rewind(move);
  return gameAt(position.discardMisfits());
}
