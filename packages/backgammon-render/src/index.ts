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
export { gradeLoss } from "./analysis/decisions";
export {
  type ErrorOptions,
  findErrors,
  type PartRating,
  type Rating,
  ratePlayers,
} from "./analysis/ratings";
export { winProbabilities } from "./analysis/win-probabilities";
export { type Choice, listChoices } from "./cards/choices";
export { type DeckOptions, formatDeck } from "./cards/deck";
export { type CardOptions, makeCards } from "./cards/make-cards";
export { type CardPictures, renderCard } from "./cards/render-card";
export type { Card, Problem } from "./cards/types";
export { type FormatMatchOptions, formatMatch } from "./formats/format-match";
export { findMatchFormat, type MatchFormat } from "./formats/match-format";
export { type AnalyzedPosition, parseAnalysis } from "./formats/parse-analysis";
export { parseMatch } from "./formats/parse-match";
export {
  type ListedPosition,
  type ListedPositions,
  type ParsePositionsOptions,
  parsePositions,
} from "./formats/parse-positions";
export {
  type DescribeOptions,
  describeAction,
  type MatchSummary,
  summarizeMatch,
} from "./match/describe";
export { findPlayer } from "./match/find-player";
export { pipCounts, setCheckers } from "./position/checkers";
export { type CheckerMove, continuePlay, type PartialPlay } from "./position/continue-play";
export { parsePosition, toGnubgId, toXgid } from "./position/parse-position";
export { applyPlay, legalPlays } from "./position/plays";
export { positionWarnings } from "./position/warnings";
export type { Names } from "./position/wording";
export { describeAnalysis, findPlay } from "./render/analysis-tables";
export { type BoardOptions, renderBoard } from "./render/classic-board";
export { type ClickArea, clickAreas } from "./render/click-areas";
export { type ChartOptions, renderErrorChart } from "./render/error-chart";
export { type BookletOptions, type Figure, renderBooklet } from "./render/render-booklet";
export { makeFigure, renderMove } from "./render/render-move";
export { renderPlays } from "./render/render-plays";
export { renderPosition } from "./render/render-position";
export { renderText } from "./render/render-text";
export type { Mark, RenderOptions } from "./render/scene";
export type { AnalysisRow, AnalysisTable } from "./render/table";
export { type Theme, type ThemeColors, type ThemeName, themes } from "./render/themes";
export { type Part, parts, type ViewOptions } from "./render/view";
export { describeReport, type ReportSection } from "./report/describe-report";
export { type ReportOptions, renderReport } from "./report/render-report";
export { reviewMatch } from "./report/review-match";
export { Season } from "./report/season";
export type {
  ChosenFile,
  CubeKind,
  Estimate,
  Example,
  KindReport,
  LeftOut,
  Luck,
  MatchLine,
  MatchReview,
  Period,
  PlayerReport,
  PositionKind,
  Tally,
} from "./report/types";
export type {
  Action,
  ActionBase,
  Analysis,
  AnalysisInput,
  AnalyzedPlay,
  Chances,
  Checkers,
  Cube,
  CubeAction,
  CubeEquities,
  Decision,
  Dice,
  Game,
  JudgedResignation,
  LegalPlay,
  Match,
  MatchWarning,
  MoveAction,
  PerPlayer,
  Player,
  Position,
  PositionInput,
} from "./types";
