import {
  checkArray,
  checkInteger,
  checkOptions,
  checkString,
  InputError,
  show,
} from "@games/internal";
import { EXPANSIONS, knownSets, tileSet } from "../sets/sets";
import { CarcassonneTile } from "../tiles/tile";
import type { TileKind } from "../tiles/tile-set";
import type { KindDescription, SetName } from "../types";

// With the 126 of the sets, this keeps cells and nodes within the bits that the engine gives them.
const MOST_OWN_TILES = 300;
const ID = /^[\p{L}\p{N}][\p{L}\p{N} _.+-]{0,39}$/u;

function readTile(description: string, sets: readonly SetName[]): CarcassonneTile {
  const tile = new CarcassonneTile(description);
  for (const set of knownSets) {
    const symbol = EXPANSIONS[set]?.symbolOn(tile);
    const reason = sets.includes(set)
      ? EXPANSIONS[set]?.refuseTile?.(tile)
      : symbol && `it has ${symbol}, so add ${set} to the sets`;
    if (reason) throw new InputError("bad-tile", reason);
  }
  return tile;
}

/** Checks a user's kinds, for a game with the given sets. */
export function readOwnKinds(tiles: readonly KindDescription[], sets: readonly SetName[]) {
  const ids = new Set(sets.flatMap((set) => tileSet(set).map(({ id }) => id)));
  let total = 0;
  return Array.from(checkArray(tiles, "tiles"), (kind, index): TileKind => {
    const field = `tiles[${index}]`;
    const refuse = (reason: string) => new InputError("bad-tile", `${field}: ${reason}`, { field });
    const { id, count, description } = checkOptions(kind, field, ["id", "count", "description"]);
    if (!ID.test(checkString(id, `${field}.id`))) {
      throw refuse(`the id is ${show(id)}; expected up to 40 letters, digits, spaces or hyphens`);
    }
    if (ids.has(id)) throw refuse(`the id ${show(id)} is taken; choose another`);
    ids.add(id);
    total += checkInteger(count, `${field}.count`, { min: 1 });
    if (total > MOST_OWN_TILES)
      throw refuse(`a game takes up to ${MOST_OWN_TILES} tiles of your own`);
    try {
      return Object.freeze({ id, count, tile: readTile(description, sets) });
    } catch (error) {
      throw error instanceof InputError ? refuse(error.reason) : error;
    }
  });
}
