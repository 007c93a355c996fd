import { formatCell, opposite, SIDE_NAMES, SIDES, STEP_X, STEP_Y } from "../tiles/sides";
import type { CarcassonneTile } from "../tiles/tile";

/** Why a tile cannot go in a cell. */
export interface Misfit {
  readonly code: "occupied" | "not-adjacent" | "edge-mismatch";
  /** The first side that clashes, for `edge-mismatch`. */
  readonly side?: number;
  readonly reason: string;
}

/** Anything that holds tiles in cells. */
interface Tiles {
  get(x: number, y: number): CarcassonneTile | undefined;
}

/** The tile beyond a side of a cell. There is none past the last safe integer. */
function neighborOf(tiles: Tiles, x: number, y: number, side: number) {
  const [nextX, nextY] = [x + STEP_X[side]!, y + STEP_Y[side]!];
  const isSafe = Number.isSafeInteger(nextX) && Number.isSafeInteger(nextY);
  return isSafe ? tiles.get(nextX, nextY) : undefined;
}

export function findMisfit(
  tiles: Tiles,
  x: number,
  y: number,
  tile: CarcassonneTile,
): Misfit | undefined {
  if (tiles.get(x, y)) return { code: "occupied", reason: "the cell already holds a tile" };
  const facing = SIDES.map((side) => neighborOf(tiles, x, y, side)?.getEdge(opposite(side)));
  if (!facing.some(Boolean)) return { code: "not-adjacent", reason: "the cell touches no tile" };
  const side = SIDES.find((each) => facing[each] && facing[each] !== tile.getEdge(each));
  if (side === undefined) return undefined;
  const neighbor = formatCell(x + STEP_X[side], y + STEP_Y[side]);
  const reason = `its ${SIDE_NAMES[side]} side is ${tile.getEdge(side)}, but the tile at ${neighbor} has ${facing[side]} there`;
  return { code: "edge-mismatch", side, reason };
}
