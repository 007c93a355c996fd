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
import { formatCell } from "../tiles/sides";
import type { Discard, GameRecord, Resignation, TileMove } from "../types";
import { checkMove } from "./check-move";
import { checkRecord } from "./check-record";
import { drawFitting, drawKind } from "./draws";
import { type Game, gameAt, startPosition } from "./game";
import type { Position } from "./position";
import { rulesOfRecord } from "./rules";
import { isOneStartShort, START_TILE_ADVICE } from "./start-tile";
import { resign } from "./turn";

/** How far `replay` goes. */
export interface ReplayOptions {
  /** How many of the record's moves to make; all by default. */
  readonly move?: number | undefined;
}

/** A record's position before its first move, with its deck unshuffled. */
export function startOfRecord(record: GameRecord): Position {
  return startPosition({ ...record, rules: rulesOfRecord(record) });
}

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
  const reason = `${tile} cannot be discarded: it fits at ${formatCell(x, y)} with rotation ${rotation}`;
  throw new InputError("illegal-discard", reason, { field: "discard" });
}

/** Makes a move of a record, or throws an error that has its number. */
export function applyEntry(position: Position, entry: TileMove | Discard, move: number): void {
  try {
    position.apply(codeOfEntry(position, entry));
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    throw new InputError(error.code, error.reason, { field: error.field, move });
  }
}

/** Makes a record's resignations that come before its next move. */
function applyResignations(position: Position, resignations: readonly Resignation[]): void {
  while (resignations[position.resignations.length]?.afterMove === position.turns.length) {
    const index = position.resignations.length;
    try {
      resign(position, resignations[index]!.player);
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      const field = `resignations[${index}]`;
      throw new InputError(error.code, `${field}: ${error.reason}`, { field });
    }
  }
}

function arrangeDeck(position: Position, deck: readonly string[]): void {
  const { engine } = position;
  const left = engine.deck.length - engine.drawn;
  if (deck.length !== left) {
    const advice = isOneStartShort(position, deck) ? START_TILE_ADVICE : "mend it or leave it out";
    const reason = `deck lists ${plural(deck.length, "tile")}, but the moves leave ${left}; ${advice}`;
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
 * later tiles still to come. Those who resigned before the next move are out. The error for a bad
 * record names the move at fault.
 *
 * @param record From `game.toRecord()` or `parseRecord`, or written by hand.
 * @param options The `move` to stop after; the last by default.
 */
export function replay(record: GameRecord, options: ReplayOptions = {}): Game {
  const {
    moves,
    resignations = [],
    deck,
    tileInHand,
    finished = false,
    seed = 0,
  } = checkRecord(record);
  const { move = moves.length } = checkOptions(options, "options", ["move"]);
  checkInteger(move, "move", { min: 0, max: moves.length });
  const random = new Random(seed);
  const position = startOfRecord(record);
  for (const [index, entry] of moves.entries()) {
    applyResignations(position, resignations);
    applyEntry(position, entry, index + 1);
  }
  const { engine } = position;
  if (deck) {
    arrangeDeck(position, deck);
  } else {
    if (tileInHand !== undefined) drawFitting(position, tileInHand, "tileInHand");
    const firstUnknown = engine.drawn + (tileInHand === undefined ? 0 : 1);
    sortDeck(engine, firstUnknown);
    shuffleDeck(engine, firstUnknown, random);
  }
  applyResignations(position, resignations);
  // A view's record stops at a known tile or an early end, so the order just dealt is not the game's.
  const isStopped = tileInHand !== undefined || finished || position.isConceded;
  position.isView = !deck && record.seed === undefined && isStopped;
  if (move < moves.length) position.rewind(move);
  else if (finished) position.finish();
  return gameAt(position.discardMisfits());
}
