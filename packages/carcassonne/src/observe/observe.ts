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
  /** Room for the moves, whose start is used. If it is too short, a new array is made. */
  readonly moves?: Int16Array | undefined;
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

type Numbers = Uint8Array | Int16Array | Float32Array;
type Maker<Made> = new (length: number) => Made;

function checkType<Made extends Numbers>(given: unknown, field: string, Type: Maker<Made>): Made {
  if (given instanceof Type) return given;
  const reason = `${field} is ${show(given)}; expected an instance of ${Type.name}`;
  throw new InputError("wrong-type", reason, { field });
}

/** The array that was given, or else a new one. */
function targetOf<Made extends Numbers>(
  given: unknown,
  field: string,
  Type: Maker<Made>,
  length: number,
) {
  const target = given === undefined ? new Type(length) : checkType(given, field, Type);
  if (target.length === length) return target;
  const reason = `${field} has a length of ${target.length}; expected ${length}`;
  throw new InputError("out-of-range", reason, { field });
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
 *
 * @param game Any game. One with no tile in hand has no moves.
 * @param options The size of the window, 21 cells by default, and arrays to write into.
 */
export function observe(game: Game, options: ObserveOptions = {}): Observation {
  const position = positionOf(game);
  const { size = 21 } = checkOptions(options, "options", ["size", "planes", "vector", "moves"]);
  checkInteger(size, "size", SIZES);
  const encoding = encodingFor(position.setup);
  const { layout } = encoding;
  const planes = targetOf(options.planes, "planes", Uint8Array, layout.planes.length * size * size);
  const vector = targetOf(options.vector, "vector", Float32Array, layout.vector.length);
  const room =
    options.moves === undefined ? undefined : checkType(options.moves, "moves", Int16Array);
  const window = new Window(size, position);
  encoding.measures.take(position.engine);
  const outside = writeBoard(planes.fill(0), position.engine, encoding, window);
  writeVector(vector, position, encoding, outside);
  const moves = moveRows(planes, position, encoding, window, room);
  return { layout, size, left: window.left, top: window.top, planes, vector, moves };
}
