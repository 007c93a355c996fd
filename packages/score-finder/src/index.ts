export {
  InputError,
  type OnProgress,
  type Place,
  readText,
  type TextInput,
  type Warning,
} from "@games/internal";
export { parseBounds } from "./formats/parse-bounds";
export { parseFace, parseRound } from "./formats/parse-definitions";
export { expectedScoreForHandicap, handicapForScore, scoreForHandicap } from "./model/handicap";
export { type LikelyOptions, likelyScorecards } from "./model/likely";
export { formatChance } from "./model/notes";
export { describeQuery } from "./query/describe";
export { type RenderLikelyOptions, renderLikely } from "./render/render-likely";
export { type FindOptions, findScorecards } from "./scorecards";
export {
  type CheckedLine,
  type CheckSheetOptions,
  checkSheet,
  type LineCard,
} from "./sheet/check-sheet";
export { formatSheet } from "./sheet/format-sheet";
export { parseResults } from "./sheet/parse-results";
export { listFaces } from "./targets/faces";
export { listRounds } from "./targets/rounds";
export type {
  Bound,
  BytesOptions,
  Face,
  Likely,
  LikelyCard,
  Limits,
  Model,
  NamedFace,
  NamedPass,
  NamedRound,
  Pass,
  Query,
  ResultLine,
  Results,
  RingEstimate,
  Round,
  SampleOptions,
  Scorecard,
  ScorecardList,
  Scorecards,
  Scoring,
} from "./types";
export { checkResult, type ResultCheck, type Verdict } from "./verdict/check-result";
