export { InputError, type OnProgress, type Place, readText, type TextInput } from "@games/internal";
export { parseBounds } from "./formats/parse-bounds";
export { parseFace, parseRound } from "./formats/parse-definitions";
export { expectedScoreForHandicap, handicapForScore, scoreForHandicap } from "./model/handicap";
export { type LikelyOptions, likelyScorecards } from "./model/likely";
export { formatChance } from "./model/notes";
export { describeQuery } from "./query/describe";
export { type RenderLikelyOptions, renderLikely } from "./render/render-likely";
export { type FindOptions, findScorecards } from "./scorecards";
export { listFaces } from "./targets/faces";
export { listRounds } from "./targets/rounds";
export type {
  Bound,
  BytesOptions,
  Face,
  Likely,
  LikelyCard,
  Limits,
  NamedFace,
  NamedPass,
  NamedRound,
  Pass,
  Query,
  RingEstimate,
  Round,
  SampleOptions,
  Scorecard,
  ScorecardList,
  Scorecards,
  Scoring,
} from "./types";
