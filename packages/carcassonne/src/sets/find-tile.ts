import { InputError, type Place, show } from "@games/internal";
import type { CarcassonneTile } from "../tiles/tile";
import { BASE_TILES } from "./base";
import { NUMBERED_TILES } from "./numbered-tiles";
import { kindsOf } from "./tile-set";

/** The tile that a name stands for, in any letter case: `tile01` to `tile16`, or a kind's id. */
export function findTile(name: string, place: Place = { field: "tile" }): CarcassonneTile {
  const key = typeof name === "string" ? name.toLowerCase() : "";
  if (Object.hasOwn(NUMBERED_TILES, key)) return NUMBERED_TILES[key as keyof typeof NUMBERED_TILES];
  const kind = kindsOf(BASE_TILES).find(({ id }) => id.toLowerCase() === key);
  if (kind) return kind.tile;
  const reason = `tile ${show(name)} is unknown; expected tile01 to tile16, or a kind such as D or inns-03`;
  throw new InputError("unknown-tile", reason, place);
}
