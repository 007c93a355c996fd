export { InputError, type TextInput, type Warning } from "@games/internal";
export {
  type MeasuredStone,
  type Measurement,
  type MeasureOptions,
  measureEnd,
} from "./end/measure";
export { inHouse, score, validPositions } from "./end/score";
export {
  type ParsedEnds,
  type ParsedStones,
  type ParseEndsOptions,
  parseEnds,
  parseStones,
} from "./formats/ends";
export type { RecordedEnd } from "./formats/recorded-end";
export { type AimOptions, aim, type Weight } from "./physics/aim";
export { stonesAt } from "./physics/replay";
export { type SimulateOptions, simulate } from "./physics/simulate";
export type * from "./types";
