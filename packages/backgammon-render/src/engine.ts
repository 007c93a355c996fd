export { type AnalyzeMatchOptions, analyzeMatch } from "./engine/analyze-match";
export { type AnalyzePositionOptions, analyzePosition } from "./engine/analyze-position";
export type { EngineOptions } from "./engine/options";
