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
export {
  type Draw,
  drawShotChallenge,
  type LastStoneDraw,
  lastStoneDraw,
} from "./game/last-stone-draw";
export {
  fitOutcomeTable,
  type Outcome,
  type OutcomeTable,
  outcomeTables,
} from "./game/outcome-table";
export { type GameResult, scoreGame } from "./game/score-game";
export type { Efficiencies, Ratio } from "./game/statistics";
export {
  type GameSituation,
  type TableOption,
  winCurve,
  winProbability,
} from "./game/win-probability";
export { type AimOptions, aim, type Weight } from "./physics/aim";
export { stonesAt } from "./physics/replay";
export { type SimulateOptions, simulate } from "./physics/simulate";
export {
  type EndState,
  type StartEndOptions,
  startEnd,
  type ThrowResult,
  throwStone,
} from "./play/end-state";
export type { Violation } from "./play/guard-rules";
export {
  type BestShotsOptions,
  bestShots,
  type GameState,
  type ShotAdvice,
} from "./search/best-shots";
export type { ShotName } from "./search/name-shot";
export type { ReleaseError } from "./search/release-error";
export type * from "./types";
