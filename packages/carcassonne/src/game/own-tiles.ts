import {
  checkArray,
  checkInteger,
  checkOptions,
  checkString,
  InputError,
  show,
} from "@games/internal";
import { riverEndOn } from "../sets/river";
import { EXPANSIONS, expansionOf, knownSets, tileSet } from "../sets/sets";
import { CarcassonneTile } from "../tiles/tile";
import type { TileKind } from "../tiles/tile-set";
import type { KindDescription, SetName } from "../types";

// With the 126 of the sets, this keeps cells and nodes within the bits that the engine gives them.
const MOST_OWN_TILES = 300;
const ID = /^[\p{L}\p{N}][\p{L}\p{N} _.+-]{0,39}$/u;

function badTile(index: number, reason: string): InputError {
  const field = `tiles[${index}]`;
  return new InputError("bad-tile", `${field}: ${reason}`, { field });
}

/** The ends of the river that are among a user's kinds. */
function checkRiverEnds(kinds: readonly TileKind[]): string[] {
  const ends: string[] = [];
  for (const [index, { count, tile }] of kinds.entries()) {
    const end = riverEndOn(tile);
    if (end === undefined) continue;
    if (count > 1 || ends.includes(end)) {
      const advice = end === "lake" ? ', or write "spring" after the river that rises' : "";
      throw badTile(
        index,
        `it makes a second ${end}, and a river has only one; keep one such tile${advice}`,
      );
    }
    ends.push(end);
  }
  return ends;
}

/** Each symbol needs the set that gives it a meaning, but a river with both its ends needs none. */
function checkSymbols(kinds: readonly TileKind[], sets: readonly SetName[]): void {
  const ends = checkRiverEnds(kinds);
  const lacking = ["spring", "lake"].filter((end) => !ends.includes(end));
  const inPlay = [...sets.map(expansionOf), ...(lacking.length === 0 ? ["river"] : [])];
  for (const set of knownSets.filter((each) => !inPlay.includes(each))) {
    for (const [index, { tile }] of kinds.entries()) {
      const symbol = EXPANSIONS[set]?.symbolOn(tile);
      if (symbol === undefined) continue;
      const otherwise = set === "river" ? `, or a ${lacking.join(" and a ")} to your tiles` : "";
      throw badTile(index, `it has ${symbol}, so add ${set} to the sets${otherwise}`);
    }
  }
}

/** Checks a user's kinds, for a game with the given sets. */
export function readOwnKinds(tiles: readonly KindDescription[], sets: readonly SetName[]) {
  const ids = new Set(sets.flatMap((set) => tileSet(set).map(({ id }) => id)));
  let total = 0;
  const kinds = Array.from(checkArray(tiles, "tiles"), (kind, index): TileKind => {
    const field = `tiles[${index}]`;
    const refuse = (reason: string) => badTile(index, reason);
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
      return Object.freeze({ id, count, tile: new CarcassonneTile(description) });
    } catch (error) {
      throw error instanceof InputError ? refuse(error.reason) : error;
    }
  });
  checkSymbols(kinds, sets);
  return kinds;
}
