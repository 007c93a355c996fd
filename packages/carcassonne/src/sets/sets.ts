import { checkOneOf, InputError, type Place, show } from "@games/internal";
import type { Expansion } from "../engine/expansion";
import type { CarcassonneTile } from "../tiles/tile";
import type { SetName } from "../types";
import { BASE_TILES } from "./base";
import { INNS_CATHEDRALS } from "./inns-cathedrals";
import { NUMBERED_TILES } from "./numbered-tiles";
import { RIVER } from "./river";
import { kindsOf, type TileKind, type TileTable } from "./tile-set";
import { TRADERS_BUILDERS } from "./traders-builders";

/** The base game and the expansions. */
export const setNames: readonly SetName[] = /* @__PURE__ */ Object.freeze([
  "base",
  "river",
  "inns-cathedrals",
  "traders-builders",
]);

export const EXPANSIONS: { readonly [Name in SetName]?: Expansion } = {
  river: RIVER,
  "inns-cathedrals": INNS_CATHEDRALS,
  "traders-builders": TRADERS_BUILDERS,
};

export const tableOf = (name: SetName): TileTable => EXPANSIONS[name]?.tiles ?? BASE_TILES;

/** The kinds of tile in a set, with how many it holds of each. */
export function tileSet(name: SetName): readonly TileKind[] {
  return kindsOf(tableOf(checkOneOf(name, "set", setNames)));
}

/** The tile that a name stands for, in any letter case: `tile01` to `tile16`, or a kind's id. */
export function findTile(name: string, place: Place = { field: "tile" }): CarcassonneTile {
  const key = typeof name === "string" ? name.toLowerCase() : "";
  if (Object.hasOwn(NUMBERED_TILES, key)) return NUMBERED_TILES[key as keyof typeof NUMBERED_TILES];
  for (const set of setNames) {
    const kind = tileSet(set).find(({ id }) => id.toLowerCase() === key);
    if (kind) return kind.tile;
  }
  const reason = `tile ${name ? `${show(name)} is unknown` : "is missing"}; expected tile01 to tile16, or a kind such as D or inns-03`;
  throw new InputError("unknown-tile", reason, place);
}
