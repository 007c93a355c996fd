export { type AnalyzeMatchOptions, analyzeMatch } from "./engine/analyze-match";
export { type AnalyzePositionOptions, analyzePosition } from "./engine/analyze-position";
export type { EngineOptions } from "./engine/options";
export {
  analyzeScores,
  type RenderScoresOptions,
  renderScores,
  type ScoresOptions,
} from "./engine/scores";
export { formatScores, type Scores, type ScoreVerdict } from "./render/scores";
