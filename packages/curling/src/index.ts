export {
  InputError,
  type OnProgress,
  type Place,
  readText,
  type TextInput,
  type Warning,
} from "@games/internal";
export * from "./advice";
export { type CallOptions, callShot, type ShotCall } from "./call/call-shot";
export { type Hand, type Handle, turnOf } from "./call/hand";
export { type CalledWeight, WEIGHT_NAMES as weights } from "./call/weight";
export {
  type MeasuredStone,
  type Measurement,
  type MeasureOptions,
  measureEnd,
} from "./end/measure";
export { inHouse, score, validPositions } from "./end/score";
export {
  type ClientMessage,
  formatClientMessage,
  parseServerMessage,
  type ServerGame,
  type ServerMessage,
  type ServerPlayer,
  type ServerPosition,
  type ServerUpdate,
} from "./formats/digital-curling/protocol";
export {
  type DigitalCurlingShot,
  type ParseShotOptions,
  parseShot,
  toDigitalCurlingShot,
} from "./formats/digital-curling/shot";
export {
  type DigitalCurlingGameState,
  type DigitalCurlingOptions,
  type DigitalCurlingState,
  type DigitalCurlingStone,
  toDigitalCurlingState,
} from "./formats/digital-curling/write-state";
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
  type ParsedShotLog,
  type ParseShotLogOptions,
  parseShotLog,
} from "./formats/shot-log/parse";
export type { LoggedEnd, LoggedGame, LoggedShot } from "./formats/shot-log/types";
export { type FormatShotLogOptions, formatShotLog } from "./formats/shot-log/write";
export { FORMATS as formats } from "./game/format-rules";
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
export { type Answer, type AnswerOptions, answerUpdate } from "./players/tournament";
export { type HouseGeometry, type HouseOptions, houseGeometry, renderHouse } from "./render/house";
export { renderReviewedEnd } from "./render/review/end-sheet";
export { renderReview } from "./render/review/overview";
export type { IceOptions } from "./render/scene";
export { renderScoreboard, type ScoreboardOptions } from "./render/scoreboard";
export { renderSheet } from "./render/sheet";
export type { PictureOptions } from "./render/style";
export { type ReviewOptions, reviewGame } from "./review/review-game";
export type * from "./review/types";
export { describeTurningPoints, type TurningPointWords } from "./review/words";
export { TEAMS as teams } from "./teams";
export type * from "./types";
