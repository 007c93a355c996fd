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
export type { KnownCard } from "./card/check-card";
export type { Estimate } from "./card/fit-group";
export { type CardReview, describeCard, type ReviewedRing, reviewCard } from "./card/review-card";
export {
  type Classification,
  type ClassQuery,
  type ClassScores,
  classify,
  classScores,
} from "./classes/classes";
export type { ArcherGroup, ArcheryClass, OutdoorClass } from "./classes/scheme";
export { type FindOptions, findScorecards } from "./count/scorecards";
export type { BytesOptions, SampleOptions, ScorecardList, Scorecards } from "./count/types";
export { parseBounds } from "./formats/parse-bounds";
export { parseFace, parseRound } from "./formats/parse-definitions";
export { parseSubtotals } from "./formats/parse-subtotals";
export { type DateOrder, dateOrders } from "./formats/sheet/dates";
export { type ListedColumn, listColumns } from "./formats/sheet/list-columns";
export { type ParseResultsOptions, parseResults } from "./formats/sheet/parse-results";
export type { ResultLine, Results } from "./formats/sheet/types";
export { expectedScoreForHandicap, handicapForScore, scoreForHandicap } from "./handicap";
export { type LikelyOptions, likelyScorecards } from "./likely/likely";
export { formatChance } from "./likely/notes";
export type {
  Likely,
  LikelyCard,
  PassSpread,
  RingEstimate,
  RingRange,
  TypicalCard,
} from "./likely/types";
export { type DescribeOptions, describeQuery } from "./query/describe";
export { listCounts } from "./query/list-counts";
export type { RenderLikelyOptions } from "./render/page";
export { renderCard } from "./render/render-card";
export { renderLikely } from "./render/render-likely";
export { type RenderSeasonOptions, renderSeason } from "./render/season/render-season";
export { describeSeason, type SeasonSection } from "./season/describe-season";
export { formatSeason } from "./season/format-season";
export { keepSeason } from "./season/keep-season";
export { toSeasonSheets } from "./season/season-sheets";
export type {
  ArcherSeason,
  ClassArrows,
  ClubSeason,
  LeftOutLine,
  PersonalBest,
  SeasonOptions,
  SeasonScore,
  SeasonSheet,
} from "./season/types";
export { formatDistance } from "./targets/distance";
export { listFaces } from "./targets/faces";
export { type FindRoundOptions, findRound } from "./targets/round-for-bow";
export { listRounds } from "./targets/rounds";
export type {
  AgeGroup,
  Bound,
  Bow,
  CountName,
  Face,
  Gender,
  Limits,
  NamedFace,
  NamedPass,
  NamedRound,
  Pass,
  Query,
  Round,
  Scorecard,
  Scoring,
} from "./types";
export { scorings } from "./types";
export { checkResult, type ResultCheck, type Verdict } from "./verdict/check-result";
export {
  type CheckedLine,
  type CheckSheetOptions,
  checkSheet,
} from "./verdict/check-sheet";
export { formatSheet } from "./verdict/format-sheet";
export type { LineCard } from "./verdict/query-checker";
export { queryOfLine } from "./verdict/query-of-line";
export { type SheetSummary, summarizeSheet } from "./verdict/summarize-sheet";
