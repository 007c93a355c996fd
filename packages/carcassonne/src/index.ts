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
  type Bot,
  type BotOptions,
  type BuiltInBot,
  greedyBot,
  mctsBot,
  randomBot,
} from "./bots/bots";
export { type ExpertOptions, expertBot } from "./bots/expert-bot";
export { type PlayOptions, playGame } from "./bots/play-game";
export { type Outcome, type Standing, standings } from "./bots/standings";
export { type Suggestion, type SuggestOptions, suggestMoves } from "./bots/suggest";
export type { SearchOptions } from "./expert/budget";
export {
  type ParsedGame,
  type ParseGameOptions,
  parseGame,
  parseRecord,
} from "./formats/parse-game";
export {
  type ParsePlacementsOptions,
  type PlacementTable,
  parsePlacements,
} from "./formats/placements";
export { formatRecord } from "./formats/record";
export type { Gap, TilesFitting } from "./game/fitting";
export { Game, type SpotOptions, type ViewOptions } from "./game/game";
export {
  playRandomGame,
  type RandomGameOptions,
  type RandomGameResult,
  type RecordedGameOptions,
  type RecordedGameResult,
} from "./game/random-game";
export { type ReplayOptions, replay } from "./game/replay";
export { replayKnown } from "./game/replay-known";
export { describeResult } from "./game/result";
export { type ScoreSheetRow, scoreSheet } from "./game/score-sheet";
export type { MoveOptions } from "./game/turn";
export { checkMap, type MapCheck, type MapFeature } from "./map/check-map";
export { type AddOptions, CarcassonneMap, type CityTrace } from "./map/map";
export type { Misfit } from "./map/misfit";
export type { ObservationLayout } from "./observe/layout";
export { type Observation, type ObserveOptions, observe } from "./observe/observe";
export type { CellGroup, Highlights } from "./render/board-scene";
export {
  type Box,
  cellAt,
  cellBox,
  type PicturePoint,
  type SpotPoint,
  spotPoints,
} from "./render/frame";
export { type RenderGameOptions, renderGame } from "./render/render-game";
export {
  type RenderFigureOptions,
  type RenderTileOptions,
  renderFigure,
  renderTile,
} from "./render/render-tile";
export type { RenderReviewOptions } from "./render/review/page";
export { renderReviewedMove } from "./render/review/render-move";
export { renderReview } from "./render/review/render-review";
export type { GapAtStake, Stakes } from "./review/explain";
export { type ReviewOptions, reviewGame } from "./review/review-game";
export { describeRepeats, describeReview, type ReviewedResult } from "./review/summary";
export type * from "./review/types";
export { describeVerdict } from "./review/verdict";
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
export { knownSets, otherEditions, tileSet } from "./sets/sets";
export { E, formatCell, N, S, W } from "./tiles/sides";
export { CarcassonneTile } from "./tiles/tile";
export type { TileKind } from "./tiles/tile-set";
export type * from "./types";
