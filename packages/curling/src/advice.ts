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
export { type AimOptions, aim, type Weight } from "./physics/aim";
export { stonesAt } from "./physics/replay";
export { type SimulateOptions, simulate } from "./physics/simulate";
export { renderOutcomes } from "./render/outcomes";
export {
  type BestShotsOptions,
  bestShots,
  type GameState,
  type ShotAdvice,
} from "./search/best-shots";
export type { ShotName } from "./search/name-shot";
export type { ReleaseError } from "./search/release-error";
