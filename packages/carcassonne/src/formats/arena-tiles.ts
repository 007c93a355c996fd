// Board Game Arena's numbers for the tiles of the base game, which CarcassonneLab uses too.
import { findTile } from "../sets/sets";
import { partsOf } from "../tiles/parts";
import { rotated } from "../tiles/tile";
import type { TileMove } from "../types";

/**
 * The site's types of tile, from 1: our kind, how many there are, and our spot (unrotated) for each
 * of its positions, from 1. The site numbers single tiles from 1 in the same order.
 */
const TYPES: readonly (readonly [kind: string, count: number, spots: string])[] = [
  ["T", 1, "R2 C0 F5 F4"],
  ["S", 2, "R2 C0 F5 F4"],
  ["N", 3, "C0 F2"],
  ["M", 2, "C0 F2"],
  ["P", 3, "R1 C0 F2 F3"],
  ["O", 2, "R1 C0 F2 F3"],
  ["G", 1, "C1 F0 F4"],
  ["F", 2, "C1 F0 F4"],
  ["I", 2, "C0 C3 F2"],
  ["H", 3, "C0 C2 F2"],
  ["E", 5, "C0 F2"],
  ["K", 3, "R2 C0 F2 F5"],
  ["J", 3, "R1 C0 F2 F3"],
  ["L", 3, "R3 R1 R2 C0 F2 F5 F3"],
  ["D", 4, "R1 C0 F2 F3"],
  ["U", 8, "R1 - F3 F0"],
  ["V", 9, "R2 F0 F5"],
  ["W", 4, "R3 R1 R2 F0 F5 F3"],
  ["X", 1, "R3 R1 R2 R0 F0 F1 F3 F5"],
  ["B", 4, "M F0"],
  ["A", 2, "M R2 F0"],
  ["C", 1, "C0"],
  ["R", 3, "C0 F4"],
  ["Q", 1, "C0 F4"],
];
/** The one kind that the site draws a quarter turn from ours. */
const TURNED_KIND = "U";

export const TYPE_COUNT = 24;
export const BASE_TILES = 72;

export function kindOfType(type: number): string | undefined {
  return TYPES[type - 1]?.[0];
}

export function kindOfTile(id: number): string | undefined {
  return TYPES.flatMap(([kind, count]) => Array<string>(count).fill(kind))[id - 1];
}

/** The site's y grows south, and its `ori` runs from 1 to 4. */
export function placementAt(tile: string, x: number, y: number, ori: number): TileMove {
  // Adding zero turns -0 into 0.
  return { tile, x: x + 0, y: 0 - y, rotation: (ori - 1 + (tile === TURNED_KIND ? 1 : 0)) % 4 };
}

/** Our name for one of the site's positions on a tile as it lies, if the tile has that position. */
export function spotAt(move: TileMove, position: number): string | undefined {
  const spot = TYPES.find(([kind]) => kind === move.tile)![2].split(" ")[position - 1];
  const { tile } = findTile(move.tile);
  const part = partsOf(tile).findIndex((each) => each.spot === spot);
  return partsOf(rotated(tile, move.rotation))[part]?.spot;
}
