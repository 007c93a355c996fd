export {
  type ColumnRoles,
  InputError,
  type OnProgress,
  type Place,
  readText,
  type TextInput,
  type Warning,
} from "@games/internal";
export type { Column, ColumnSource } from "@games/internal/columns";
export type { TableInput } from "@games/internal/table";
export {
  type BestPlacementsOptions,
  bestPlacements,
  type Placement,
  type PlacementAdvice,
} from "./advice/best-placements";
export { bestShots, type ShotAdvice } from "./advice/best-shots";
export { type CallOptions, callShot, type ShotCall } from "./advice/call/call-shot";
export { type Hand, type Handle, turnOf } from "./advice/call/hand";
export type { ShotName } from "./advice/call/name-shot";
export type { Preference } from "./advice/call/preferences";
export { type CalledWeight, WEIGHT_NAMES as weights } from "./advice/call/weight";
export { type ForecastEndOptions, forecastEnd } from "./advice/forecast-end";
export {
  type NextThrow,
  type NextThrowOptions,
  nextThrowIn,
} from "./advice/next-throw";
export type { EndForecast, EndOptions, GameState } from "./advice/outlook";
export { type Player, type PlayGameOptions, playGame } from "./advice/players/play-game";
export { type Answer, type AnswerOptions, answerUpdate } from "./advice/players/tournament";
export type { BestShotsOptions, ReleaseErrorOptions } from "./advice/question";
export { describeWorth, type WorthWords } from "./advice/worth";
export { type Match, parseMatch } from "./formats/digital-curling/match";
export { type MatchState, parseMatchState } from "./formats/digital-curling/match-state";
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
  formatMatchShot,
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
export { type FileKind, kindOfFile } from "./formats/file-kind";
export type { FrameOptions, YAxis } from "./formats/frame/settle-frame";
export { UNITS as units } from "./formats/frame/units";
export { type ParsedLineScores, parseLineScores } from "./formats/line-scores/line-scores";
export type {
  Gender,
  LineScoresForm,
  ParseLineScoresOptions,
  RecordedGame,
} from "./formats/line-scores/recorded-game";
export type { RecordedEnd, StonesForm } from "./formats/recorded-end";
export type { BookPage, BookPicture, BookPixels, BookWord } from "./formats/results-book/page";
export {
  type ListedGame,
  type ParseResultsBookOptions,
  parseResultsBook,
} from "./formats/results-book/parse";
export {
  type ParsedShotLog,
  type ParseShotLogOptions,
  parseShotLog,
} from "./formats/shot-log/parse";
export { type FormatShotLogOptions, formatShotLog } from "./formats/shot-log/write";
export {
  type ParsedEnds,
  type ParsedStones,
  type ParseEndsOptions,
  parseEnds,
  parseStones,
} from "./formats/stones/ends";
export { type GameResult, scoreGame } from "./line-score/score-game";
export type { Efficiencies, Ratio } from "./line-score/statistics";
export {
  fitOutcomeTable,
  type Outcome,
  type OutcomeTable,
  outcomeTables,
} from "./odds/outcome-table";
export {
  type GameSituation,
  type TableOption,
  winCurve,
  winProbability,
} from "./odds/win-probability";
export { type AimOptions, aim, type Weight } from "./physics/aim";
export { stonesAt } from "./physics/replay";
export { type SimulateOptions, simulate } from "./physics/simulate";
export { type DeliverOptions, deliver } from "./play/deliver";
export {
  type EndState,
  type PossibleEndsOptions,
  possibleEnds,
  type StartEndOptions,
  startEnd,
  type ThrowResult,
  throwStone,
} from "./play/end-state";
export {
  type GameMove,
  type GameSetup,
  type GameSoFar,
  replayGame,
} from "./play/game-in-play";
export type { LoggedEnd, LoggedGame, LoggedShot } from "./play/logged-game";
export { SKILLS as skills, type Skill } from "./play/skill";
export { type HouseGeometry, type HouseOptions, houseGeometry, renderHouse } from "./render/house";
export { renderOutcomes } from "./render/outcomes";
export { renderReviewedEnd } from "./render/review/end-sheet";
export { renderReview } from "./render/review/overview";
export type { IceOptions } from "./render/scene";
export { renderScoreboard, type ScoreboardOptions } from "./render/scoreboard";
export {
  renderScouting,
  renderScoutingPages,
  type ScoutingPagesOptions,
} from "./render/scout/scouting";
export { renderSheet } from "./render/sheet";
export type { PictureOptions } from "./render/style";
export { type ChooseGameOptions, type ChosenGame, chooseGame } from "./review/choose-game";
export { type ReviewOptions, reviewGame } from "./review/review-game";
export { toLineScore } from "./review/to-line-score";
export type * from "./review/types";
export {
  describeMethod,
  describeTotals,
  describeTurningPoints,
  type TotalsTable,
  type TurningPointWords,
} from "./review/words";
export { FORMATS as formats } from "./rules/format-rules";
export type { Violation } from "./rules/guard-rules";
export {
  type Draw,
  drawShotChallenge,
  type LastStoneDraw,
  lastStoneDraw,
} from "./rules/last-stone-draw";
export {
  countStones,
  type MeasuredStone,
  type Measurement,
  type MeasureOptions,
  measureEnd,
} from "./rules/measure";
export type { EndSetup } from "./rules/placement";
export { inHouse, score, validPositions } from "./rules/score";
export { describeScouting, type ScoutingSection } from "./scout/describe-scouting";
export { formatScouting } from "./scout/format-scouting";
export { Scout, type ScoutOptions } from "./scout/scout";
export {
  type ScoutedEnd,
  type ScoutedGame,
  type ScoutedShot,
  type ScoutGameOptions,
  scoutGame,
} from "./scout/scout-game";
export type * from "./scout/types";
export { TEAMS as teams } from "./teams";
export type * from "./types";
