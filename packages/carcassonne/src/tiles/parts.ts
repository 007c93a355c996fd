import type { FeatureType, TileLayout } from "../types";

/** A part of a tile on which a figure can stand. */
export interface TilePart {
  readonly type: FeatureType;
  /** Its index among the tile's parts of that type. */
  readonly index: number;
  readonly spot: string;
}

function listParts({ cities, roads, fields, monastery, garden }: TileLayout): TilePart[] {
  const list = (type: FeatureType, spots: string[]) =>
    spots.map((spot, index) => ({ type, index, spot }));
  return [
    ...list(
      "city",
      cities.map(({ sides }) => `C${sides[0]}`),
    ),
    ...list(
      "road",
      roads.map(({ sides }) => `R${sides[0]}`),
    ),
    ...list(
      "field",
      fields.map(({ halves }) => `F${halves[0] ?? "I"}`),
    ),
    ...list("monastery", monastery ? ["M"] : []),
    ...list("garden", garden ? ["G"] : []),
  ];
}

const knownParts = /* @__PURE__ */ new WeakMap<TileLayout, readonly TilePart[]>();

/** Cities, roads, fields and then the monastery or garden. The order is the same in every rotation. */
export function partsOf(tile: TileLayout): readonly TilePart[] {
  if (!knownParts.has(tile)) knownParts.set(tile, listParts(tile));
  return knownParts.get(tile)!;
}
