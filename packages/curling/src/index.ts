export { InputError, readText, type TextInput, type Warning } from "@games/internal";
export * from "./advice";
export {
  type MeasuredStone,
  type Measurement,
  type MeasureOptions,
  measureEnd,
} from "./end/measure";
export { inHouse, score, validPositions } from "./end/score";
export {
  type DigitalCurlingOptions,
  type DigitalCurlingShot,
  type DigitalCurlingState,
  type DigitalCurlingStone,
  parseShot,
  toDigitalCurlingShot,
  toDigitalCurlingState,
} from "./formats/digital-curling";
export {
  type ParsedEnds,
  type ParsedStones,
  type ParseEndsOptions,
  parseEnds,
  parseStones,
} from "./formats/ends";
export { type ParsedLineScores, parseLineScores } from "./formats/line-scores";
export type { RecordedEnd } from "./formats/recorded-end";
export type { ParseLineScoresOptions, RecordedGame } from "./formats/recorded-game";
export {
  type Draw,
  drawShotChallenge,
  type LastStoneDraw,
  lastStoneDraw,
} from "./game/last-stone-draw";
export { type GameResult, scoreGame } from "./game/score-game";
export type { Efficiencies, Ratio } from "./game/statistics";
export {
  type EndState,
  type StartEndOptions,
  startEnd,
  type ThrowResult,
  throwStone,
} from "./play/end-state";
export type { Violation } from "./play/guard-rules";
export { type HouseGeometry, type HouseOptions, houseGeometry, renderHouse } from "./render/house";
export type { IceOptions } from "./render/scene";
export { renderScoreboard, type ScoreboardOptions } from "./render/scoreboard";
export { renderSheet } from "./render/sheet";
export type { PictureOptions } from "./render/style";
export type * from "./types";
