import { checkOneOf, InputError, type Place, show } from "@games/internal";
import type { Expansion } from "../engine/expansion";
import type { SetName } from "../types";
import { ABBOT } from "./abbot";
import { BASE_TILES } from "./base";
import { INNS_CATHEDRALS } from "./inns-cathedrals";
import { NUMBERED_TILES } from "./numbered-tiles";
import { RIVER } from "./river";
import { kindsOf, type TileKind, type TileTable } from "./tile-set";
import { TRADERS_BUILDERS } from "./traders-builders";

/**
 * The base game, The River, Inns & Cathedrals and Traders & Builders. This list never grows, so
 * `sets: setNames` and a seed always deal the same game. `knownSets` lists every set.
 */
export const setNames: readonly SetName[] = /* @__PURE__ */ Object.freeze([
  "base",
  "river",
  "inns-cathedrals",
  "traders-builders",
]);

/** Every set that a game can have. A later release may add to it. */
export const knownSets: readonly SetName[] = /* @__PURE__ */ Object.freeze([
  "base",
  "river",
  "inns-cathedrals",
  "traders-builders",
  "abbot",
]);

export const EXPANSIONS: { readonly [Name in SetName]?: Expansion } = {
  river: RIVER,
  "inns-cathedrals": INNS_CATHEDRALS,
  "traders-builders": TRADERS_BUILDERS,
  abbot: ABBOT,
};

export const tableOf = (name: SetName): TileTable => EXPANSIONS[name]?.tiles ?? BASE_TILES;

/** The kinds of tile in a set, with how many it holds of each. */
export function tileSet(name: SetName): readonly TileKind[] {
  return kindsOf(tableOf(checkOneOf(name, "set", knownSets)));
}

type NamedTile = Pick<TileKind, "id" | "tile">;

let byLowerCase: Map<string, NamedTile> | undefined;

/** The tile that a name stands for, in any letter case: `tile01` to `tile16`, or a kind's id. */
export function findTile(name: string, place: Place = { field: "tile" }): NamedTile {
  byLowerCase ??= new Map(
    [
      ...Object.entries(NUMBERED_TILES).map(([id, tile]) => ({ id, tile })),
      ...knownSets.flatMap(tileSet),
    ].map((named) => [named.id.toLowerCase(), named]),
  );
  const found = typeof name === "string" && byLowerCase.get(name.toLowerCase());
  if (found) return found;
  const reason = `tile ${name ? `${show(name)} is unknown` : "is missing"}; expected tile01 to tile16, or a kind such as D or inns-03`;
  throw new InputError("unknown-tile", reason, place);
}
