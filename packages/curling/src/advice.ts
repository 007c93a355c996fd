// What is public of the physics, the search and the odds. `index.ts` passes it on.
export {
  fitOutcomeTable,
  type Outcome,
  type OutcomeTable,
  outcomeTables,
} from "./game/outcome-table";
export {
  type GameSituation,
  type TableOption,
  winCurve,
  winProbability,
} from "./game/win-probability";
export { type ForecastEndOptions, forecastEnd } from "./model/forecast-end";
export type { EndForecast, EndOptions, GameState } from "./model/outlook";
export { type AimOptions, aim, type Weight } from "./physics/aim";
export { stonesAt } from "./physics/replay";
export { type SimulateOptions, simulate } from "./physics/simulate";
export { type DeliverOptions, deliver } from "./players/deliver";
export { type Player, type PlayGameOptions, playGame } from "./players/play-game";
export { renderOutcomes } from "./render/outcomes";
export { bestShots, type ShotAdvice } from "./search/best-shots";
export type { ShotName } from "./search/name-shot";
export type { BestShotsOptions, ReleaseErrorOptions } from "./search/question";
export type { ReleaseError } from "./search/release-error";
export type { Skill } from "./search/skill";
