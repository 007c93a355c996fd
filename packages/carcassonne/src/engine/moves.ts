import { distinctRotations } from "../tiles/symmetry";
import type { Engine } from "./engine";
import { Code, cellIn, codeOf, rotationIn } from "./move-code";

/** Every legal placement of the tile in hand, as the code of a move with no figure. */
export function listPlacements(engine: Engine): number[] {
  const codes: number[] = [];
  if (engine.isOver) return codes;
  const { border, borderCount } = engine.board;
  for (let index = 0; index < borderCount; index++) {
    for (let rotation = 0; rotation < 4; rotation++) {
      if (!engine.fits(border[index]!, engine.tile * 4 + rotation)) continue;
      codes.push(codeOf(border[index]!, rotation, Code.noFigure));
    }
  }
  return codes;
}

/** Whether the tile in hand has a legal placement. */
export function fitsAnywhere(engine: Engine): boolean {
  if (engine.isOver) return false;
  const { border, borderCount } = engine.board;
  for (let pair = 0; pair < borderCount * 4; pair++) {
    if (engine.fits(border[pair >> 2]!, engine.tile * 4 + (pair & 3))) return true;
  }
  return false;
}

/** The legal placements, with only the lowest of the rotations that play alike. */
export function distinctPlacements(engine: Engine): number[] {
  const rotations = distinctRotations(engine.tables.kinds[engine.tile]!.tile);
  return listPlacements(engine).filter((code) => rotationIn(code) < rotations);
}

/** Makes `scratch` a copy of the engine with the tile placed, and the figure still to choose. */
export function tryPlacement(engine: Engine, placement: number, scratch: Engine): Engine {
  scratch.copyFrom(engine);
  scratch.place(scratch.board.borderIndexOf(cellIn(placement)), rotationIn(placement));
  return scratch;
}

/** Every legal move with one of the placements. */
export function listMoves(engine: Engine, placements: readonly number[], scratch: Engine) {
  const codes: number[] = [];
  writeMoves(codes, engine, placements, scratch);
  return codes;
}

/** As `listMoves`, over the start of a list that is used again. It says how many there are. */
export function writeMoves(
  codes: number[],
  engine: Engine,
  placements: readonly number[],
  scratch: Engine,
): number {
  let written = 0;
  if (engine.actions.length === 0 && !engine.figures.hasAny(engine.player)) {
    for (const placement of placements) codes[written++] = placement;
    return written;
  }
  const { board, features } = engine;
  scratch.copyFrom(engine);
  let index = 0;
  for (const placement of placements) {
    if (board.border[index] !== cellIn(placement)) index = board.borderIndexOf(cellIn(placement));
    scratch.place(index, rotationIn(placement));
    const count = scratch.listChoices();
    for (let at = 0; at < count; at++) codes[written++] = placement | scratch.choices[at]!;
    // Of all that a placement changes, only these two bear on the choices.
    scratch.board.copyFrom(board);
    scratch.features.copyFrom(features);
  }
  return written;
}

/** The moves of the distinct placements, or else the discard. */
export function distinctMoves(engine: Engine, scratch: Engine): number[] {
  const placements = distinctPlacements(engine);
  return placements.length > 0 ? listMoves(engine, placements, scratch) : [Code.discard];
}
