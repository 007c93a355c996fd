// The places of a tile at which an observation looks for a feature: the road or city on each side,
// the field in each corner or on each half side, the inner field, and the monastery or garden.
import { partsOf } from "../tiles/parts";
import { SIDE_LETTERS, SIDES } from "../tiles/sides";
import type { FeatureType, FieldPart, TileLayout } from "../types";

export interface Place {
  /** Its name once the tile has had some quarter turns. */
  nameAfter(turns: number): string;
  readonly types: readonly FeatureType[];
  /** Whether a part of a tile, of one of those types, is here. */
  holds(tile: TileLayout, type: FeatureType, index: number): boolean;
}

export const sideName = (side: number, turns: number) => SIDE_LETTERS[(side + turns) % 4]!;

const sidePlace = (side: number): Place => ({
  nameAfter: (turns) => sideName(side, turns),
  types: ["city", "road"],
  holds: ({ cities, roads }, type, index) =>
    (type === "city" ? cities : roads)[index]!.sides.includes(side),
});

const halfPlace = (half: number): Place => ({
  nameAfter: (turns) => `F${(half + 2 * turns) % 8}`,
  types: ["field"],
  holds: ({ fields }, _, index) => fields[index]!.halves.includes(half),
});

const CORNERS = ["NE", "SE", "SW", "NW"] as const;

const halvesAt = (corner: number) => [corner * 2 + 1, (corner * 2 + 2) % 8];

const reachesCorner = ({ halves }: FieldPart, corner: number) =>
  halvesAt(corner).some((half) => halves.includes(half));

const cornerPlace = (corner: number): Place => ({
  nameAfter: (turns) => CORNERS[(corner + turns) % 4]!,
  types: ["field"],
  holds: ({ fields }, _, index) => reachesCorner(fields[index]!, corner),
});

/** Whether a wall runs into a corner, and parts two fields there. */
const hasSplitCorner = ({ fields }: TileLayout) =>
  SIDES.some((corner) => fields.filter((field) => reachesCorner(field, corner)).length > 1);

const INNER_FIELD: Place = {
  nameAfter: () => "FI",
  types: ["field"],
  holds: ({ fields }, _, index) => fields[index]!.halves.length === 0,
};

const MIDDLE: Place = { nameAfter: () => "M", types: ["monastery", "garden"], holds: () => true };

/** The index among a tile's parts of the one at a place, or -1. */
export function partAtPlace(tile: TileLayout, { types, holds }: Place): number {
  return partsOf(tile).findIndex(
    ({ type, index }) => types.includes(type) && holds(tile, type, index),
  );
}

/** The places that count in a game with some tiles. */
export function placesFor(tiles: readonly TileLayout[], hasFarmers: boolean): Place[] {
  // Where corners tell as much as halves, they save a quarter of the planes.
  const rim = tiles.some(hasSplitCorner)
    ? [0, 1, 2, 3, 4, 5, 6, 7].map(halfPlace)
    : SIDES.map(cornerPlace);
  const hasInner = tiles.some((tile) => partAtPlace(tile, INNER_FIELD) >= 0);
  const fields = hasInner ? [...rim, INNER_FIELD] : rim;
  return [...SIDES.map(sidePlace), ...(hasFarmers ? fields : []), MIDDLE];
}
