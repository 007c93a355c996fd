import { checkOneOf, InputError, type Place, show } from "@games/internal";
import type { Expansion } from "../engine/expansion";
import { kindsOf, type TileKind, type TileTable } from "../tiles/tile-set";
import type { SetName } from "../types";
import { ABBOT } from "./abbot";
import { BASE_TILES } from "./base";
import { INNS_CATHEDRALS } from "./inns-cathedrals";
import { NUMBERED_TILES } from "./numbered-tiles";
import { RIVER, RIVER_2021 } from "./river";
import { TRADERS_BUILDERS } from "./traders-builders";

/**
 * The base game and every expansion, in one edition each, so that a game can have them all. A later
 * release may add to it.
 */
export const knownSets: readonly SetName[] = /* @__PURE__ */ Object.freeze([
  "base",
  "river",
  "inns-cathedrals",
  "traders-builders",
  "abbot",
]);

/** The sets that are not in `knownSets`, each with the one there whose place it takes in a game. */
export const otherEditions: { readonly [Name in SetName]?: SetName } =
  /* @__PURE__ */ Object.freeze({ "river-2021": "river" });

/** The name in `knownSets` of a set in any edition. */
export const expansionOf = (name: SetName): SetName => otherEditions[name] ?? name;

export const everySet = () => [...knownSets, ...(Object.keys(otherEditions) as SetName[])];

export const EXPANSIONS: { readonly [Name in SetName]?: Expansion } = {
  river: RIVER,
  "river-2021": RIVER_2021,
  "inns-cathedrals": INNS_CATHEDRALS,
  "traders-builders": TRADERS_BUILDERS,
  abbot: ABBOT,
};

export const tableOf = (name: SetName): TileTable => EXPANSIONS[name]?.tiles ?? BASE_TILES;

/**
 * The kinds of tile in a set, with how many it holds of each.
 *
 * @param name One of `knownSets`, or `river-2021`.
 */
export function tileSet(name: SetName): readonly TileKind[] {
  return kindsOf(tableOf(checkOneOf(name, "set", everySet())));
}

type NamedTile = Pick<TileKind, "id" | "tile">;

const namedSoFar = /* @__PURE__ */ new Map<string, NamedTile>();

/** It builds the tiles of no set but the one that has the name, which keeps a small map quick. */
function lookUp(lowerCase: string): NamedTile | undefined {
  const isWanted = (id: string) => id.toLowerCase() === lowerCase;
  const set = everySet().find((name) => Object.keys(tableOf(name)).some(isWanted));
  const numbered = Object.entries(NUMBERED_TILES).map(([id, tile]) => ({ id, tile }));
  const found = (set ? tileSet(set) : numbered).find(({ id }) => isWanted(id));
  if (found) namedSoFar.set(lowerCase, found);
  return found;
}

/** The tile that a name stands for, in any letter case: `tile01` to `tile16`, or a kind's id. */
export function findTile(name: string, place: Place = { field: "tile" }): NamedTile {
  const lowerCase = typeof name === "string" ? name.toLowerCase() : "";
  const found = namedSoFar.get(lowerCase) ?? lookUp(lowerCase);
  if (found) return found;
  const reason = `tile ${name ? `${show(name)} is unknown` : "is missing"}; expected tile01 to tile16, or a kind such as D or inns-03`;
  throw new InputError("unknown-tile", reason, place);
}
