export { InputError, type TextInput, type Warning } from "@games/internal";
export { parsePlacements } from "./formats/placements";
export { checkMap, type MapCheck, type MapFeature } from "./map/check-map";
export { type AddOptions, CarcassonneMap } from "./map/map";
export type { Misfit } from "./map/misfit";
export {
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
} from "./sets/numbered-tiles";
export { E, N, S, W } from "./tiles/sides";
export { CarcassonneTile } from "./tiles/tile";
export type * from "./types";
