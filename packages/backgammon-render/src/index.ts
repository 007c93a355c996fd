export { InputError, readText, type TextInput } from "@games/internal";
export {
  type ListedPosition,
  parsePosition,
  parsePositions,
  toGnubgId,
  toXgid,
} from "./formats/position";
export { describeAction, type MatchSummary, summarizeMatch } from "./match/describe";
export { parseMatch } from "./match/parse-match";
export { applyPlay, legalPlays, pipCounts, setCheckers } from "./plays";
export { type BoardOptions, renderBoard } from "./render/classic-board";
export { type ClickArea, clickAreas } from "./render/click-areas";
export { renderPosition } from "./render/render-position";
export { renderText } from "./render/render-text";
export type { Mark, RenderOptions } from "./render/scene";
export { type Theme, type ThemeName, themes } from "./render/themes";
export { type Part, parts, type ViewOptions } from "./render/view";
export type {
  Action,
  Checkers,
  Cube,
  CubeAction,
  Dice,
  Game,
  LegalPlay,
  Match,
  MatchWarning,
  MoveAction,
  PerPlayer,
  Player,
  Position,
  PositionInput,
} from "./types";
