import { checkInteger, checkOptions, InputError, show } from "@games/internal";
import type { Game } from "../game/game";
import type { Position } from "../game/position";
import { positionOf } from "../game/position-of";
import { type Encoding, encodingFor, type ObservationLayout } from "./layout";
import { moveRows } from "./move-rows";
import { writeBoard } from "./planes";
import { Window } from "./window";

const SIZES = { min: 1, max: 255 };

/** How `observe` shows the board. */
export interface ObserveOptions {
  /** The rows and the columns of a plane, from 1 to 255; 21 by default. */
  readonly size?: number | undefined;
  /** Where to write the planes, such as one game's part of a batch. A new array by default. */
  readonly planes?: Uint8Array | undefined;
  /** The same for the vector. */
  readonly vector?: Float32Array | undefined;
}

/** A position in numbers, as the player to move sees it. */
export interface Observation {
  /** The names of the planes, of the vector's entries and of the moves' columns. */
  readonly layout: ObservationLayout;
  /** The rows and the columns of a plane. */
  readonly size: number;
  /** The x of a plane's first column. */
  readonly left: number;
  /** The y of a plane's first row, which is the northernmost. */
  readonly top: number;
  /** The board, by plane, row and column. A value over 255 is given as 255. */
  readonly planes: Uint8Array;
  /** All that is not on the board. */
  readonly vector: Float32Array;
  /** A row for each of `game.legalMoves()`, in that order, whether it lies in the planes or not. */
  readonly moves: Int16Array;
}

function checkTarget<Numbers extends Uint8Array | Float32Array>(
  given: Numbers | undefined,
  field: string,
  Type: new (length: number) => Numbers,
  length: number,
): Numbers {
  if (given === undefined) return new Type(length);
  if (given instanceof Type && given.length === length) return given;
  const came = given instanceof Type ? `has a length of ${given.length}` : `is ${show(given)}`;
  const reason = `${field} ${came}; expected a ${Type.name} with a length of ${length}`;
  throw new InputError("wrong-type", reason, { field });
}

function writeVector(
  vector: Float32Array,
  position: Position,
  encoding: Encoding,
  outside: number,
) {
  const { entries, kindOf, measures } = encoding;
  const { engine, setup } = position;
  const { deck } = engine;
  const facts = {
    position,
    projectedScores: position.projectedScores,
    tilesOutside: outside,
    featuresCapped: measures.capped,
  };
  for (let at = 0; at < entries.length; at++) vector[at] = entries[at]![1](facts);
  vector.fill(0, entries.length);
  for (let at = position.firstUnknown; at < deck.length; at++)
    vector[entries.length + kindOf[deck[at]!]!]!++;
  if (position.hasTileInHand)
    vector[entries.length + setup.kinds.length + kindOf[engine.tile]!] = 1;
}

/**
 * A game as typed arrays for a learning program, from the side of the player to move. It tells
 * nothing of the order of the undrawn tiles.
 */
export function observe(game: Game, options: ObserveOptions = {}): Observation {
  const position = positionOf(game);
  const { size = 21 } = checkOptions(options, "options", ["size", "planes", "vector"]);
  checkInteger(size, "size", SIZES);
  const encoding = encodingFor(position.setup);
  const { layout } = encoding;
  const planes = checkTarget(
    options.planes,
    "planes",
    Uint8Array,
    layout.planes.length * size * size,
  );
  const vector = checkTarget(options.vector, "vector", Float32Array, layout.vector.length);
  const window = new Window(size, position);
  encoding.measures.take(position.engine);
  const outside = writeBoard(planes.fill(0), position.engine, encoding, window);
  writeVector(vector, position, encoding, outside);
  const moves = moveRows(planes, position, encoding, window);
  return { layout, size, left: window.left, top: window.top, planes, vector, moves };
}
