import { CarcassonneTile, rotated } from "../tiles/tile";
import { BASE_TILES } from "./base";

function baseTile(id: keyof typeof BASE_TILES, rotation = 0): CarcassonneTile {
  return rotated(new CarcassonneTile(BASE_TILES[id][1]), rotation);
}

/** A city to the north, and a road from east to west: the start tile. */
export const tile01 = /* @__PURE__ */ baseTile("D");
/** One city to the north, east and west. */
export const tile02 = /* @__PURE__ */ baseTile("R");
/** A crossroads of four roads. */
export const tile03 = /* @__PURE__ */ baseTile("X");
/** A city to the north, and a road from east to south. */
export const tile04 = /* @__PURE__ */ baseTile("J");
/** One city on all four sides. */
export const tile05 = /* @__PURE__ */ baseTile("C");
/** A road from north to south. */
export const tile06 = /* @__PURE__ */ baseTile("U", 1);
/** Separate cities to the east and west. */
export const tile07 = /* @__PURE__ */ baseTile("H", 1);
/** One city from east to west. */
export const tile08 = /* @__PURE__ */ baseTile("G");
/** One city to the north and east. */
export const tile09 = /* @__PURE__ */ baseTile("M", 1);
/** A crossroads of roads from the east, south and west. */
export const tile10 = /* @__PURE__ */ baseTile("W");
/** One city to the north and west, and a road from east to south. */
export const tile11 = /* @__PURE__ */ baseTile("P");
/** A city to the north, and a road from south to west. */
export const tile12 = /* @__PURE__ */ baseTile("K");
/** A city to the north, and a crossroads of three roads. */
export const tile13 = /* @__PURE__ */ baseTile("L");
/** Separate cities to the north and east. */
export const tile14 = /* @__PURE__ */ baseTile("I", 1);
/** A road from south to west. */
export const tile15 = /* @__PURE__ */ baseTile("V");
/** A city to the north. */
export const tile16 = /* @__PURE__ */ baseTile("E");

export const NUMBERED_TILES = {
  tile01,
  tile02,
  tile03,
  tile04,
  tile05,
  tile06,
  tile07,
  tile08,
  tile09,
  tile10,
  tile11,
  tile12,
  tile13,
  tile14,
  tile15,
  tile16,
};
